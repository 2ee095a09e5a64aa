import { z } from 'zod';
import type { Proposal } from '../../core/command.js';
import { type Choice, choiceField, idField, listOf, type Parsed, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { invalidAt, type Path } from '../../core/parse.js';
import { mapValues, own, sortedValues } from '../../core/records.js';
import { againstRules, firstRefusal, notFound, Refusal, type Verdict } from '../../core/refusal.js';
import { actsFor, GM, GMS_ONLY } from '../../core/seat.js';
import { knownSheets, type Sheet, sheetChoices } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { quoted, titled, whatWouldWork } from '../../core/words.js';
import { aim, arm, takeAim, warnOfLateDependencies } from '../aiming.js';
import { assess, assessmentFields, trackFor } from '../assessment.js';
import {
  ableAmong,
  enterIntent,
  findActors,
  newIntentField,
  planFields,
  refuseGmFields,
  targetsField,
} from '../declaration.js';
import { intentAssessed } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { intentArmed } from '../events/planning.js';
import { combatantPassed, combatantPerceived } from '../events/round.js';
import type { Fight, Intent } from '../flow.js';
import {
  actorsOf,
  doerOf,
  intentChoices,
  knownIntents,
  now,
  refuseOthers,
  sees,
  titleOf,
} from '../intents.js';
import { undeclared } from '../waiting.js';
import { advanceIfAsked, oneOrMany } from './one-or-many.js';

const gmFields = {
  secret: z.boolean().optional().describe('Only GMs know of it, until it is revealed.'),
  perceived: textField.optional().describe('What the others can tell of it, secret or not.'),
  ...assessmentFields,
  complexity: assessmentFields.complexity.optional(),
};

const declarationFields = {
  intent: newIntentField,
  character: idField.describe('A character or, for a GM, a group.'),
  ...planFields,
  ...gmFields,
};
const declarations = oneOrMany(declarationFields);

const NEEDS_COMPLEXITY = Object.keys(assessmentFields).filter((field) => field !== 'effects');

function declareOne(
  table: Table,
  fight: Fight,
  given: Parsed<typeof declarationFields>,
  path: Path,
): Verdict {
  const named = findActors(table, given.character);
  if (named instanceof Refusal) return named;
  const actors = refuseGmFields(table, given, Object.keys(gmFields)) ?? ableAmong(table, fight, named);
  if (actors instanceof Refusal) return actors;
  const { text, movement, notedReaction, secret = false, perceived, complexity } = given;
  const intent = enterIntent(table, fight, given.intent, actors, {
    text,
    movement,
    notedReaction,
    secret,
    byGm: table.seat.role === 'gm',
    asGroup: named.length > 1,
  });
  if (intent instanceof Refusal) return intent;
  if (perceived !== undefined)
    table.record(combatantPerceived, { character: intent.character, text: perceived });
  const refusal = takeAim(table, now(table, fight), intent, given);
  if (refusal) return refusal;
  if (complexity !== undefined) return assess(table, fight, intent, { ...given, complexity }, path);
  const early = NEEDS_COMPLEXITY.find((field) => Object.hasOwn(given, field));
  return early
    ? invalidAt([...path, 'complexity'], `is missing; ${early} is part of an assessment`)
    : arm(table, intent, given, path);
}

function actingSheets(moment: Moment, fight: Fight): Sheet[] {
  return knownSheets(moment).filter(({ id }) => own(fight.combatants, id) && actsFor(moment.seat, id));
}

export function planSchemas(moment: Moment, fight: Fight): Record<string, z.ZodType | undefined> {
  const others = intentChoices(moment.state, knownIntents(moment, fight));
  return {
    targets: targetsField(moment),
    after: others.length > 0 ? listOf(choiceField(others)).optional() : undefined,
  };
}

const uniqueChoices = (choices: readonly Choice[]): Choice[] => [
  ...new Map(choices.map((one) => [one.id, one])).values(),
];

/** Those with no player. A group stands for its members, if it has several and all of them are among these. */
function unplayedActors(moment: Moment, sheets: readonly Sheet[]): Choice[] {
  const played = Object.values(moment.state.seats).flatMap(({ role, characters }) =>
    role === 'player' ? characters : [],
  );
  const unplayed = sheets.filter(({ id }) => !played.includes(id));
  const isWhole = (group: string): boolean => {
    const members = knownSheets(moment).filter((sheet) => sheet.group === group);
    return members.length > 1 && members.every((sheet) => unplayed.includes(sheet));
  };
  return uniqueChoices(
    unplayed.map(({ id, name, group }) =>
      group !== undefined && isWhole(group)
        ? { id: group, title: `${titled(group)}, as a group` }
        : { id, title: name },
    ),
  );
}

function proposeDeclaring(moment: Moment, fight: Fight): Proposal[] {
  const isGm = moment.seat.role === 'gm';
  const barred = isGm ? {} : { ...mapValues(gmFields, () => undefined), advance: undefined };
  const narrow = (): Record<string, z.ZodType | undefined> => ({
    ...declarations.asOne,
    ...planSchemas(moment, fight),
    ...barred,
  });
  const sheets = actingSheets(moment, fight);
  const groups = isGm ? [...new Set(sheets.flatMap(({ group }) => group ?? []))] : [];
  const example = { text: 'Press the attack' };
  const due = sheets.filter(({ id }) => undeclared(moment, fight).includes(id));
  const gmsDue = unplayedActors(moment, due);
  const several: Proposal = {
    for: GM,
    title: 'Declare for several at once',
    several: true,
    examples: [gmsDue, sheetChoices(due)].map((actors) => ({
      intents: actors.map(({ id }) => ({ character: id, ...example, complexity: 1 })),
    })),
    narrow: () =>
      declarations.asMany({
        ...planSchemas(moment, fight),
        character: choiceField(uniqueChoices([...gmsDue, ...sheetChoices(due)])),
      }),
  };
  return [
    ...sheets.map(({ id, name }) => ({
      for: id,
      title: `${name}: declare an intent`,
      fixed: { character: id },
      examples: [example],
      narrow,
    })),
    ...groups.map((group) => ({
      for: GM,
      title: `${titled(group)}, as a group: declare an intent`,
      fixed: { character: group },
      examples: [example],
      narrow,
    })),
    ...(isGm && due.length > 1 ? [several] : []),
  ];
}

export const declare = defineFlowCommand('combat', {
  type: 'combat.declare',
  summary: "Declare a Main Intent, or a list of them. A GM's may be secret, and may carry its assessment.",
  by: 'player',
  fields: declarations.fields,
  deed(table, fight, command) {
    const items = declarations.itemsOf(command);
    if (items instanceof Refusal) return items;
    const refusal = firstRefusal(items, ({ item, path }) => declareOne(table, now(table, fight), item, path));
    if (!refusal) warnOfLateDependencies(table, now(table, fight));
    return refusal;
  },
  afterwards: advanceIfAsked,
  propose: proposeDeclaring,
});

function repeatOne(table: Table, fight: Fight, earlier: Intent): Verdict {
  const sheets = actorsOf(earlier).flatMap((id) => own(table.state.characters, id) ?? []);
  const actors = refuseOthers(table, earlier) ?? ableAmong(table, fight, sheets);
  if (actors instanceof Refusal) return actors;
  const { id, text, movement, notedReaction, secret, byGm, complexity = 0 } = earlier;
  const wanted = Object.hasOwn(fight.intents, id) ? undefined : id;
  const intent = enterIntent(table, fight, wanted, actors, {
    text,
    movement,
    notedReaction,
    secret,
    byGm,
    repeated: true,
    asGroup: earlier.members !== undefined,
  });
  if (intent instanceof Refusal) return intent;
  aim(table, fight, intent, { targets: earlier.targets, after: [] });
  const track = earlier.overridden ? earlier.track : trackFor(table, fight, intent, complexity);
  const { overridden, strain, cost, stakes, lasts, ruling } = earlier;
  note(table, intentAssessed, intent, {
    complexity,
    track,
    overridden,
    strain,
    cost,
    stakes,
    lasts,
    ruling,
    agreed: true,
  });
  const { effects, eachRound } = earlier;
  if (effects ?? eachRound) note(table, intentArmed, intent, { effects, eachRound }, GMS_ONLY);
  return undefined;
}

const repeatable = (moment: Moment, fight: Fight): Intent[] =>
  sortedValues(fight.lastRound).filter((intent) => sees(moment, intent));

export const repeat = defineFlowCommand('combat', {
  type: 'combat.repeat',
  summary: 'Declare intents of the last round again. They are agreed already, on the same terms.',
  by: 'player',
  fields: { intents: listOf(idField).min(1) },
  deed: (table, fight, { intents }) =>
    firstRefusal(intents, (id) => {
      const known = repeatable(table, fight);
      const earlier = known.find((intent) => intent.id === id);
      if (earlier) return repeatOne(table, now(table, fight), earlier);
      return notFound(
        `The last round has no intent ${quoted(id)} to repeat. ${whatWouldWork(
          id,
          known.map((intent) => intent.id),
        )}`,
      );
    }),
  propose(moment, fight) {
    const mine = repeatable(moment, fight).filter(({ character }) => actsFor(moment.seat, character));
    const gms = moment.seat.role === 'gm' ? mine.filter(({ byGm }) => byGm) : [];
    const all = {
      for: GM,
      title: "Repeat the GM's last round",
      examples: [{ intents: gms.map(({ id }) => id) }],
    };
    return [
      ...mine.map((intent) => ({
        for: doerOf(intent),
        title: `Repeat ${titleOf(moment.state, intent)}`,
        fixed: { intents: [intent.id] },
      })),
      ...(gms.length > 1
        ? [
            {
              ...all,
              narrow: () => ({ intents: listOf(choiceField(intentChoices(moment.state, mine))).min(1) }),
            },
          ]
        : []),
    ];
  },
});

export const pass = defineFlowCommand('combat', {
  type: 'combat.pass',
  summary: 'Say that a combatant declares nothing more this round. They can still react.',
  by: 'player',
  fields: { character: idField },
  deed(table, fight, { character }) {
    const named = findActors(table, character);
    const able = named instanceof Refusal ? named : ableAmong(table, fight, named);
    if (able instanceof Refusal) return able;
    const passing = able.filter(({ id }) => !own(fight.combatants, id)?.passed);
    for (const { id } of passing) table.record(combatantPassed, { character: id });
    return passing.length > 0 ? undefined : againstRules('They have passed already.');
  },
  propose: (moment, fight) =>
    actingSheets(moment, fight).map(({ id, name }) => ({
      for: id,
      title: `${name}: pass`,
      fixed: { character: id },
    })),
});
