import { type MoveOffer, moverOf } from '../../../common/hosting.js';
import { type Batch, type Fields, mayListFor, type Narrowing, type Proposal } from '../../../core/command.js';
import { type Choice, choiceField, listOf, textField } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { own } from '../../../core/records.js';
import { Refusal } from '../../../core/refusal.js';
import { actsFor, GM } from '../../../core/seat.js';
import { isPlayed, knownSheets, PARTY, type Sheet, sheetChoices, sheetOf } from '../../../core/sheet.js';
import { titled } from '../../../core/words.js';
import { ableAmong } from '../rules/declaration.js';
import { anyMoveFields, foesOf, planSchemas } from '../rules/planning.js';
import { groupsToDeclare, undeclared } from '../rules/waiting.js';
import type { Fight } from '../state/flow.js';
import { NO_ADVANCING } from './advancing.js';
import type { OneOrMany } from './one-or-many.js';

export function actingSheets(moment: Moment, fight: Fight): Sheet[] {
  return knownSheets(moment).filter(({ id }) => own(fight.combatants, id) && actsFor(moment.seat, id));
}

/** Someone whom an intent can be declared for: a character, or a group as one. */
interface Actor extends Choice {
  for: string;
  sheets: Sheet[];
}

/** A plain blow, at as many foes as there are attackers, with all that the GM would have to fill in. */
function attackBy(moment: Moment, fight: Fight, { sheets }: Actor): Fields | undefined {
  const able = ableAmong(moment, fight, sheets);
  if (able instanceof Refusal) return undefined;
  const [first] = able;
  const targets = first ? foesOf(moment, fight, first.id).slice(0, able.length) : [];
  if (!first || targets.length === 0) return undefined;
  const isAlike = able.every(({ damage }) => damage === first.damage);
  const effects = [{ type: 'damage', ...(isAlike && { amount: first.damage }) }];
  return { text: 'Attack', targets: targets.map(({ id }) => id), complexity: 1, effects };
}

/** A blow has one target, and a defence protects one ally. */
function aimField(moment: Moment, character: string, { atSeveral, defends }: MoveOffer): Narrowing {
  if (atSeveral) return {};
  const { side } = sheetOf(moment.state, character);
  const others = knownSheets(moment).filter(
    (sheet) => sheet.id !== character && (!defends || sheet.side === side),
  );
  const words = defends
    ? { title: 'Whom it protects', description: 'With nobody, its maker.' }
    : { title: 'Target' };
  return {
    targets:
      others.length > 0
        ? listOf(choiceField(sheetChoices(others)))
            .max(1)
            .optional()
            .meta(words)
        : undefined,
  };
}

/** The move in general, and each known spell or begun project. */
function* proposeMove(
  offer: MoveOffer,
  { id, title }: Actor,
  foe: string | undefined,
  form: () => Narrowing,
): Iterable<Proposal> {
  function* ready(examples: Iterable<object>, at = foe): Iterable<Fields> {
    const aim = at === undefined ? {} : { targets: [at] };
    for (const example of examples) yield { ...example, ...aim, commit: true };
  }
  const general: Proposal = {
    for: id,
    title: `${title}: declare ${offer.name}`,
    fixed: { character: id, move: offer.id },
    about: offer.about,
    examples: ready(offer.examples()),
    suggests: ['attribute', 'targets', 'commit'],
    narrow: () => ({ ...form(), ...offer.fields(), secret: undefined }),
  };
  yield general;
  for (const use of offer.known())
    yield {
      ...general,
      key: use.id,
      group: use.group,
      title: `${title}: declare "${use.title}"`,
      examples: ready([use.example], use.harms === false ? id : foe),
      suggests: [...use.suggests, 'targets', 'commit'],
      narrow: () => ({ ...form(), ...use.fields(), secret: undefined }),
    };
}

function proposeMoves(moment: Moment, fight: Fight, actor: Actor, form: () => Narrowing): Batch[] {
  const mover = moverOf(moment);
  const [foe] = foesOf(moment, fight, actor.id);
  const standing = `${mover.standingOf(moment, actor.id)} ${own(fight.combatants, actor.id)?.late ?? ''} ${actor.title}`;
  return mover
    .offers(moment, actor.id)
    .filter(({ act }) => act)
    .map(({ id, aimed }, index) => {
      const target = aimed ? foe?.id : undefined;
      return {
        standing: `${id} ${index} ${target ?? ''} ${standing}`,
        propose(then) {
          const offer = mover.offer(then, actor.id, id);
          if (!offer) return [];
          const all = [
            ...proposeMove(offer, actor, target, () => ({ ...form(), ...aimField(moment, actor.id, offer) })),
          ];
          // A GM declares for many, and is asked only for the likeliest move of each.
          const isAsked = ({ key }: Proposal): boolean =>
            moment.seat.role !== 'gm' || (index === 0 && key === undefined);
          return all.map((one) => (isAsked(one) ? one : { ...one, aside: true }));
        },
      };
    });
}

export function proposeDeclaring(
  moment: Moment,
  fight: Fight,
  declarations: Pick<OneOrMany<unknown>, 'asOne' | 'asMany'>,
  gmFields: readonly string[],
): (Proposal | Batch)[] {
  const isGm = moment.seat.role === 'gm';
  const barred = isGm
    ? {}
    : { ...Object.fromEntries(gmFields.map((field) => [field, undefined])), ...NO_ADVANCING };
  const form = (): Narrowing => ({ ...declarations.asOne, ...planSchemas(moment, fight), ...barred });
  const inWords = { ...anyMoveFields([]), text: textField };

  const sheets = actingSheets(moment, fight);
  const characters = sheets.map((sheet): Actor => ({
    id: sheet.id,
    title: sheet.name,
    for: sheet.id,
    sheets: [sheet],
  }));
  const groups = [...new Set(isGm ? sheets.flatMap(({ group }) => group ?? []) : [])].map((id): Actor => ({
    id,
    title: `${titled(id)}, as a group`,
    for: GM,
    sheets: sheets.filter(({ group }) => group === id),
  }));
  const dueIds = undeclared(moment, fight);
  const due = characters.filter(({ id }) => dueIds.includes(id));
  const dueGroupIds = groups.length > 0 ? groupsToDeclare(moment, fight) : [];
  const dueGroups = groups.filter(({ id }) => dueGroupIds.includes(id));
  const isLone = ({ sheets: [sheet] }: Actor): boolean => dueGroups.every(({ id }) => id !== sheet?.group);
  const gmsDue = isGm
    ? [...dueGroups, ...due.filter((actor) => isLone(actor) && !isPlayed(moment.state, actor.id))]
    : [];

  const proposeAttack = (actor: Actor): Proposal[] => {
    const attack = attackBy(moment, fight, actor);
    const isLast =
      fight.step === 'council' && dueIds.every((id) => actor.sheets.some((sheet) => sheet.id === id));
    return (attack ? [attack] : []).map((example) => ({
      for: actor.for,
      key: 'attack',
      title: `${actor.title}: Attack`,
      fixed: { character: actor.id },
      examples: [{ ...example, ...(isLast && { advance: true }) }],
      suggests: true,
      narrow: () => ({ ...form(), ...inWords }),
    }));
  };
  // Enemies roll no moves, so for them the plain attack is the obvious thing.
  const enemies = gmsDue.filter((actor) => actor.sheets.every(({ side }) => side !== PARTY));
  const isListed = (actor: Actor): boolean => mayListFor(moment, actor.for);
  const example = { text: 'Press the attack' };
  const items = (isGm && due.length > 1 ? (gmsDue.length > 0 ? gmsDue : due) : [])
    .slice(0, LIMITS.list)
    .map((actor): Fields => ({
      character: actor.id,
      ...(attackBy(moment, fight, actor) ?? { ...example, complexity: 1 }),
    }));
  const several: Proposal = {
    for: GM,
    title: 'Declare for several at once',
    several: true,
    examples: [{ intents: items }],
    suggests: items.flatMap((item, index) =>
      Object.keys(item).flatMap((key) => (key === 'text' && !item.effects ? [] : `intents.${index}.${key}`)),
    ),
    narrow: () =>
      declarations.asMany({
        ...planSchemas(moment, fight),
        ...inWords,
        character: choiceField([...dueGroups, ...due]),
      }),
  };
  return [
    ...enemies.flatMap(proposeAttack),
    ...due.filter(isListed).flatMap((actor) => proposeMoves(moment, fight, actor, form)),
    ...gmsDue.filter((actor) => !enemies.includes(actor)).flatMap(proposeAttack),
    ...[...characters, ...groups].filter(isListed).map((actor) => ({
      for: actor.for,
      title: `${actor.title}: declare an intent`,
      fixed: { character: actor.id },
      examples: [example],
      narrow: () => ({ ...form(), ...inWords }),
    })),
    ...(items.length > 0 ? [several] : []),
  ];
}
