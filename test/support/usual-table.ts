import { ada, enemy, spell } from './academy.js';
import { advance, combat, start } from './fight.js';
import { given, type Story } from './given.js';

const PLAYED = ['ada', 'bo', 'cy', 'di'];
const CASTERS = [...PLAYED, 'eli'];
const FOES = ['ogre', 'wolf', 'witch', 'knight', 'rat', 'crow'];
const GLYPHS = ['faden', 'stoss', 'kreis'];

/** The GM, and then each player. */
export const SEATS = [undefined, ...PLAYED];

const patterns = ['minor', 'moderate'].flatMap((effect) =>
  GLYPHS.map((glyph) => ({
    ...spell({ intent: `A ${effect} ${glyph}`, glyphs: [glyph], scale: { ...spell().scale, effect } }),
    segments: 1,
  })),
);

/** A GM and four players; five casters with six spells each, and six foes. */
function usualTable(): Story {
  const story = given(
    CASTERS.map((id) => ada({ id, name: id, glyphs: GLYPHS, patterns })),
    FOES.map((id) => enemy(id)),
  );
  for (const id of PLAYED) story.seat(id);
  return story;
}

/** That table out of a fight, and then after each command of a whole round in which everyone casts or strikes. */
export function* throughARound(): Iterable<Story> {
  const story = usualTable();
  yield story;
  yield story.when(start(...CASTERS, ...FOES));
  for (const character of PLAYED) {
    const { id } = story
      .actions(character, { waiting: true })
      .find(({ type, title }) => type === 'combat.declare' && title.includes('A minor faden'))!;
    yield story.when({ type: 'combat.declare', ...story.action(id, character).example, as: character });
  }
  for (const character of ['eli', ...FOES])
    yield story.when(combat('declare', { character, text: 'Strike', targets: ['ada'] }));
  yield story.when(advance());
  while (!story.log.some(({ type }) => type === 'round.ended')) {
    const as = SEATS.findLast((seat) => story.actions(seat, { waiting: true }).length > 0);
    const { type, example } = story.action(story.actions(as, { waiting: true })[0]!.id, as);
    yield story.when({ type, ...example, as });
  }
}
