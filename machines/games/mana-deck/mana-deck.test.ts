import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apply, as, configure, end, enemy } from '../../../test/support/academy.js';
import { advance, start, toResolve } from '../../../test/support/fight.js';
import { campaign, type Command, given, seatOf } from '../../../test/support/given.js';
import { stateFor } from '../../campaign/view.js';
import { sizeOf } from './cards.js';

const shock = { name: 'Shock', cost: '{R}' };
const wall = { name: 'Tinder Wall', cost: '{G}', permanent: true, sacrificeFor: '{R}{R}' };
const glyph = { name: 'Glyph of Doom', cost: '{B}' };

const mage = (id: string, skill: number, spellBook: object[] = [], more = {}): Command => ({
  type: 'character.add',
  id,
  name: id,
  mage: { skill, spellBook, ...more },
});
const place = (deck: unknown, id = 'yard'): Command => ({ type: 'mana.setPlace', place: id, deck });
const mana = (verb: string, fields = {}): Command => ({ type: `mana.${verb}`, character: 'jo', ...fields });
const draw = (cards?: string, fields = {}) =>
  mana('draw', { cards: cards === undefined ? undefined : [...cards], ...fields });
const keep = (cards: string) => mana('keep', { cards: [...cards] });
const cast = (spell: string, fields = {}) => mana('cast', { spell, ...fields });
const endRound = { type: 'mana.endRound' };
const jo = (fields: object) => ({ 'characters.jo.mage': fields });

it('replays the Jarrold example as printed, when kept cards shrink the draw', () => {
  given(
    configure({ manaDraw: 'topUp' }),
    mage('jo', 4, [shock, wall, glyph]),
    place({ W: 3, U: 1, B: 2, R: 2, G: 2 }),
  )
    .when(draw('BRWW'), keep('B'), mana('return'), endRound)
    .expect(jo({ life: 19 }))
    .refuses(draw('RGUW'), 'against-rules', /3 cards/)
    .when(
      draw('RGU'),
      cast('Shock'),
      mana('return', { cards: ['U'] }),
      cast('Tinder Wall'),
      cast('Glyph of Doom'),
    )
    .when(mana('sacrifice', { permanent: 'Tinder Wall' }), cast('Shock'), cast('Shock'), endRound)
    .expect({ ...jo({ life: 19, kept: [], permanents: [] }), 'places.yard.discard': { B: 1, R: 1, G: 1 } });
});

describe('drawing', () => {
  it('is once a round, from cards that are in the deck', () => {
    given(mage('jo', 2), place({ R: 1, G: 5 }))
      .refuses(draw('RR'), 'against-rules')
      .when(draw('RG'))
      .refuses(draw('GG'), 'not-now')
      .when(endRound, draw('GG'));
  });

  it("is the server's, from the secret seed, unless the table brings real cards", () => {
    const story = campaign({ dice: 'server' })
      .when(mage('jo', 2), place({ R: 3, G: 4 }))
      .refuses(draw('RG'), 'against-rules', /server/);
    story.when(draw()).logs('dice.rolled', { seed: 'secret', dice: [{ sides: 7 }, { sides: 6 }] });
    expect(story.sentences('jo')).not.toContainEqual(expect.stringContaining('d7'));
    expect(stateFor(seatOf('jo'), story.state).places).toEqual({ yard: { id: 'yard', name: 'Yard' } });
  });

  it('follows the GM waxing and waning the deck', () => {
    given(
      place('2 Swamp'),
      { type: 'mana.wax', place: 'yard', cards: '3x Island' },
      { type: 'mana.wane', place: 'yard', cards: { B: 1 } },
    )
      .expect({ 'places.yard.deck': { B: 1, U: 3 } })
      .refuses({ type: 'mana.wane', place: 'yard', cards: { B: 2 } }, 'against-rules');
  });
});

describe('kept cards', () => {
  const holding = (more = {}) =>
    given(mage('jo', 2, [shock], more), place({ B: 4, R: 2 }), draw('BB'), keep('BB'), endRound);

  it('burn a life each, every round, until the mage is down', () => {
    holding({ life: 5 })
      .when(endRound)
      .expect(jo({ life: 1, kept: ['B', 'B'] }))
      .when(endRound)
      .sheet('jo', { down: true, mage: { life: 0 } })
      .refuses(draw('RR'), 'against-rules', /down/);
  });

  it('are all discarded, and do not burn, after any spell', () => {
    holding()
      .when(draw('RR'), cast('Shock'), keep('R'), endRound)
      .expect({ ...jo({ life: 18, kept: [] }), 'places.yard.discard': { B: 2, R: 2 } });
  });

  it('can be released, to the discard of their home deck', () => {
    holding()
      .when(place({ B: 2 }, 'crypt'), draw('BB', { place: 'crypt' }), keep('B'), mana('release'), endRound)
      .expect({
        ...jo({ life: 18 }),
        places: { yard: { discard: { B: 2 } }, crypt: { deck: { B: 1 }, discard: { B: 1 } } },
      });
  });
});

it('counts permanents against the draw of whoever controls them', () => {
  const story = given(
    mage('jo', 2, [wall, shock]),
    mage('kit', 3),
    place({ G: 9 }),
    draw('GG'),
    cast('Tinder Wall'),
    cast('Tinder Wall'),
    endRound,
  )
    .when(draw())
    .logs('mana.drawn', { cards: [] })
    .when(mana('sacrifice', { permanent: 'Tinder Wall' }), cast('Shock'), endRound)
    .expect(jo({ life: 20, floating: [] }));
  // The red mana came from the wall and not from cards, so none is discarded.
  expect(story.state.places.yard.discard).toEqual({ G: 2 });
  story
    .when(
      draw('G'),
      endRound,
      mana('transfer', { permanent: 'Tinder Wall', to: 'kit' }),
      draw('GG'),
      draw('GG', { character: 'kit' }),
    )
    .expect(jo({ spellBook: [{ name: 'Tinder Wall' }, { name: 'Shock' }] }))
    .when(
      endRound,
      mana('destroy', { character: 'kit', permanent: 'Tinder Wall' }),
      draw('GGG', { character: 'kit' }),
    );
});

it('takes mana from a permanent once a round', () => {
  const tap = mana('tap', { permanent: 'Stone' });
  given(mage('jo', 1, [shock], { permanents: [{ name: 'Stone', tapFor: 'R' }] }), tap, cast('Shock'))
    .refuses(tap, 'against-rules')
    .when(endRound, tap);
});

it('tells twins apart by their use, and lets no change of hands untap one', () => {
  const mox = { name: 'Mox', tapFor: 'R' };
  const tap = (character = 'jo') => mana('tap', { character, permanent: 'mox' });
  given(
    mage('jo', 1, [], { permanents: [mox, mox] }),
    mage('kit', 1),
    tap(),
    mana('sacrifice', { permanent: 'Mox' }),
    tap(),
  )
    .when(mana('transfer', { permanent: 'Mox', to: 'kit' }))
    .refuses(tap('kit'), 'against-rules')
    .when(endRound, tap('kit'));
});

it('keeps a mage with no life down, whatever else is healed', () => {
  const harm = ['wound', 'lose-life', 'heal'].map((type) => ({ type, to: 'jo' }));
  given({ ...mage('jo', 1, [], { life: 1 }), maxWounds: 1 }, apply(...harm)).sheet('jo', { down: true });
});

it('limits a starting book, pays X, and shares a short deck', () => {
  const book = [{ name: 'Blaze', cost: '{X}{R}' }, { name: 'Bear', cost: '{1}{G}' }, glyph];
  given()
    .refuses(mage('jo', 4, [...book, shock]), 'against-rules', /at most the skill, 4, and this one costs 5/)
    .when(
      mage('jo', 4, book),
      mage('kit', 5, [{ name: 'Flood', cost: 5 }]),
      place({ B: 5 }),
      draw('BBBBB', { character: 'kit' }),
      cast('Flood', { character: 'kit' }),
      endRound,
    )
    .when(
      { type: 'mana.wax', place: 'yard', cards: { R: 1, W: 1, U: 1 } },
      draw(),
      draw(undefined, { character: 'kit' }),
    )
    .logs('mana.drawn', { cards: { length: 3 } }, { cards: [] })
    .refuses(cast('Shock'), 'against-rules', /spell book/)
    .refuses(cast('Bear'), 'against-rules', /costs 1 green mana and 1 of any colour/)
    .refuses(cast('Blaze', { x: 3 }), 'against-rules', /X = 3/)
    .refuses(cast('Blaze', { x: 1 }), 'against-rules', /several ways/)
    .refuses(cast('Blaze', { x: 1, pay: ['R', 'W', 'U'] }), 'against-rules', /exactly/)
    .when(cast('Blaze', { x: 2 }), mana('learn', { spell: shock }))
    .expect({ 'places.yard': { deck: { B: 0, R: 0, W: 0, U: 0 }, discard: { B: 5, R: 1, W: 1, U: 1 } } });
});

it("returns the discard slowly by the setting, and all of it at the day's end", () => {
  const spent = (manaRefill: number) =>
    given(
      configure({ manaRefill }),
      mage('jo', 3, [shock]),
      place({ R: 3 }),
      draw(),
      cast('Shock'),
      cast('Shock'),
      cast('Shock'),
      endRound,
    );
  spent(0)
    .expect({ 'places.yard.deck.R': 0 })
    .when(end('day'))
    .expect({ 'places.yard': { deck: { R: 3 }, discard: { R: 0 } } });
  spent(2).expect({ 'places.yard': { deck: { R: 2 }, discard: { R: 1 } } });
});

it("ends a fighting mage's round at Carry it forward, once, and nobody else's", () => {
  given(
    mage('jo', 1),
    mage('kit', 1),
    enemy('zombie'),
    place({ B: 2 }),
    start('jo', 'zombie'),
    draw(),
    keep('B'),
  )
    .when(draw(undefined, { character: 'kit' }), mana('keep', { character: 'kit' }), toResolve())
    .expect({ ...jo({ life: 19 }), 'characters.kit.mage.life': 20 })
    .when(endRound, advance())
    .expect({ ...jo({ life: 19 }), 'characters.kit.mage.life': 19 });
});

it("applies a spell's effects to its targets", () => {
  given(
    mage('jo', 1, [{ ...shock, effects: [{ type: 'lose-life', amount: 2 }] }]),
    mage('kit', 0),
    enemy('zombie'),
    place({ R: 1 }),
    draw(),
    cast('Shock', { targets: ['zombie', 'kit'] }),
  )
    .when(apply({ type: 'gain-life', to: 'kit' }))
    .expect({ 'characters.kit.mage.life': 19, 'characters.jo.roles': [] });
});

describe('Magic Sense', () => {
  const sensing = (fields: object) =>
    given(mage('jo', 1), mage('kit', 1), place({ B: 12, G: 6, W: 2 })).when(mana('sense', fields));

  it('gives rough bands of an area, to that player alone', () => {
    const story = sensing({ place: 'yard' }).refuses(as('jo', mana('sense', { place: 'yard' })), 'forbidden');
    expect(story.sentences('jo')).toEqual([
      'jo senses that the mana of Yard is moderate: white is faint, black is dominant and green is present.',
    ]);
    expect(story.sentences('kit')).toEqual([]);
  });

  it("gives an enchantment's nature only if the GM says that it works", () => {
    const door = { subject: 'the door', nature: 'A death ward' };
    expect(sensing(door).sentences('jo')).toEqual(['jo senses an enchantment on the door: A death ward.']);
    expect(sensing({ ...door, works: false }).shownTo('jo')).not.toContain('death ward');
  });
});

it('conserves the cards of each deck, whatever the mages do', () => {
  const character = fc.constantFrom('jo', 'kit');
  const byMage = fc.oneof(
    fc.constantFrom('yard', 'crypt').map((id) => mana('draw', { place: id })),
    fc
      .tuple(
        fc.constantFrom('keep', 'keep', 'return', 'release'),
        fc.constantFrom(undefined, ['R'], ['G'], ['B']),
      )
      .map(([verb, cards]) => mana(verb, { cards })),
    fc.constantFrom(
      cast('Shock'),
      cast('Tinder Wall'),
      cast('Glyph of Doom'),
      mana('sacrifice', { permanent: 'Tinder Wall' }),
    ),
  );
  const step = fc.oneof(
    {
      weight: 20,
      arbitrary: fc.tuple(byMage, character).map(([command, id]) => ({ ...command, character: id })),
    },
    { weight: 4, arbitrary: fc.constant(endRound) },
    { weight: 1, arbitrary: fc.constantFrom(end('day'), { type: 'character.remove', character: 'kit' }) },
  );
  const conserves = fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (steps) => {
    const book = [shock, wall, glyph];
    const story = given(
      configure({ manaRefill: 1 }),
      mage('jo', 4, book),
      mage('kit', 3, book),
      place({ R: 4, G: 3, B: 2 }),
      place({ B: 3, R: 2 }, 'crypt'),
    );
    for (const command of steps) {
      const { places, characters } = story.attempt(command).state;
      const mages = Object.values(characters).map((sheet) => sheet.mage!);
      const held = (id: string) =>
        mages
          .flatMap(({ hand, keptFrom, place: at }) => [...hand.map(() => at), ...keptFrom])
          .filter((home) => home === id).length;
      expect(
        ['yard', 'crypt'].map((id) => sizeOf(places![id]!.deck!) + sizeOf(places![id]!.discard!) + held(id)),
      ).toEqual([9, 5]);
      expect(
        Object.values(places!).flatMap(({ deck, discard }) =>
          Object.values({ ...deck }).concat(Object.values({ ...discard })),
        ),
      ).not.toContain(-1);
    }
  });
  fc.assert(conserves, { seed: 6, numRuns: 30 });
});
