import { doingField, type KnownUse, type Opening } from '../../../common/hosting.js';
import { likelyFoe } from '../../../common/likely-foe.js';
import {
  type Batch,
  defineCommand,
  type Fields,
  mayListFor,
  type Narrowing,
  type Proposal,
} from '../../../core/command.js';
import { idField, keyField, listOf, nameField, OFTEN, optionalChoice } from '../../../core/fields.js';
import { defineFlowCommand } from '../../../core/flow-command.js';
import { flowsOf } from '../../../core/flow.js';
import type { Moment } from '../../../core/game.js';
import { newFlowField } from '../../../core/new-flow.js';
import { doing } from '../../../core/plan.js';
import { sameJson } from '../../../core/records.js';
import { Refusal } from '../../../core/refusal.js';
import { refuseLong } from '../../../core/room.js';
import { knownSheets, type Sheet, sheetOf } from '../../../core/sheet.js';
import type { Move } from '../pack/compile.js';
import { moveOf, movesOf } from '../pack/library.js';
import { aboutMove } from '../rules/about.js';
import { asDeclared, declarationFields, type Given } from '../rules/declaration.js';
import {
  aimOf,
  exampleRevisions,
  findTargets,
  planMove,
  readRevision,
  standingOf,
} from '../rules/declaring.js';
import { moveRevised, moveTargeted } from '../rules/events.js';
import { exampleDeclarations, knownUses } from '../rules/examples.js';
import { valuesField } from '../rules/flow.js';
import { openingFor } from '../rules/hosting.js';
import { whatIsLacking } from '../rules/lacking.js';
import { isFor, refuseRole } from '../rules/requirements.js';
import { aimedIfNeeded, targetFields } from '../rules/targets.js';
import { MOVES, UNDER_WAY } from './groups.js';
import { onlyItsPlayer, whoseMove } from './permit.js';
import { amountDiceField } from '../../../core/amounts.js';
import { amountDiceWithNoRoll } from '../rules/typed-dice.js';

const fields = {
  text: doingField,
  attribute: keyField.optional().describe('Needed where the move allows more than one.').meta(OFTEN),
  target: idField.optional().describe('The character whom it is aimed at, or whom it protects.').meta(OFTEN),
  targets: listOf(idField)
    .optional()
    .describe("For a move at several. The GM's effects land on each, and the pack's on the first.")
    .meta({ title: 'Or several targets' }),
  declaration: valuesField.optional().describe("What the move's pack asks for.").meta(OFTEN),
};

export const declare = defineCommand({
  type: 'move.declare',
  summary: 'Begin a move for a character.',
  by: 'player',
  group: MOVES,
  fields: {
    flow: newFlowField,
    character: idField,
    move: nameField,
    ...fields,
    intent: idField
      .optional()
      .describe(
        'In a fight, the intent or reaction that the move resolves. By default, the one whose time has come.',
      )
      .meta({ title: 'Resolves the intent' }),
    against: idField
      .optional()
      .describe('In a fight, the intent that it defends against.')
      .meta({ title: 'Answers' }),
    amountDice: amountDiceField,
  },
  check(moment, command) {
    const plan = refuseLong(moment, command) ?? planMove(moment, command);
    if (plan instanceof Refusal) return plan;
    return (table) => {
      const opened = plan(table);
      return opened instanceof Refusal ? opened : undefined;
    };
  },
  propose: (moment) =>
    ownSheets(moment).flatMap((sheet) => {
      const standing = standingOf(moment, sheet.id);
      return movesOf(moment)
        .filter((move) => isFor(sheet, move))
        .map((move): Batch => {
          const opening = openingFor(moment, sheet.id, move);
          const foe = move.recall?.effects === 'cast' ? likelyFoe(moment, sheet)?.id : undefined;
          const inFight = opening
            ? `${opening.sense} ${opening.intents.length} ${opening.attacked ?? false} ${isWorthALook(moment, sheet.id, opening)}`
            : '';
          return {
            standing: `${move.id} ${foe ?? ''} ${standing} ${inFight}`,
            propose: (then) => proposeMove(then, sheetOf(then.state, sheet.id), move, opening, foe),
          };
        });
    }),
  absences: (moment) =>
    ownSheets(moment).flatMap((sheet) =>
      movesOf(moment).flatMap(({ id, name, for: role }) => {
        const why = refuseRole(sheet, role, name)?.detail;
        const fixed = { character: sheet.id, move: id };
        return why === undefined ? [] : { for: sheet.id, title: `${sheet.name}: ${name}`, fixed, why };
      }),
    ),
});

const ownSheets = (moment: Moment): Sheet[] => knownSheets(moment).filter(({ id }) => mayListFor(moment, id));

/** A defence is, unless its maker has a move under way already. */
const isWorthALook = ({ state }: Moment, id: string, opening: Opening | undefined): boolean =>
  opening?.as === 'reaction' && flowsOf(state, 'move').every(({ character }) => character !== id);

const IN_A_FIGHT = {
  intent: { words: ', for the intent that is due', place: 'obvious' },
  reaction: { words: ', as a reaction', place: 'obvious' },
  outside: { words: ', outside the round', place: 'last' },
  'no act': { words: '', place: 'last' },
} as const;

/** The move in general, and then each known spell or begun project as an action of its own. */
function* proposeMove(
  moment: Moment,
  sheet: Sheet,
  move: Move,
  opening?: Opening,
  foe?: string,
): Iterable<Proposal> {
  const { id, name } = sheet;
  const { words = '', place } = opening ? IN_A_FIGHT[opening.as] : {};
  const { target } = opening?.example ?? {};
  const ally = move.defends && typeof target === 'string' ? ` for ${sheetOf(moment.state, target).name}` : '';
  function* placed(examples: Iterable<Given>): Iterable<Fields> {
    for (const example of aimedIfNeeded(moment, move, id, examples)) {
      if (opening) yield { ...example, ...opening.example };
      yield { ...example };
    }
  }
  const form = (): Narrowing => ({
    flow: undefined,
    ...targetFields(moment, move, id),
    intent: optionalChoice(opening?.intents ?? []),
    against: optionalChoice(opening?.attacks ?? []),
    amountDice: amountDiceWithNoRoll(moment, move, { character: id }),
  });
  const suggests = Object.keys(opening?.example ?? {});
  const general: Proposal = {
    for: id,
    place,
    suggested: isWorthALook(moment, id, opening),
    title: `${name}: ${move.name}${ally}${words}`,
    fixed: { character: id, move: move.id },
    sense: opening?.sense,
    about: () => aboutMove(move),
    whyNot: () => whatIsLacking(moment, move, sheet),
    examples: placed(exampleDeclarations(moment, move, id)),
    suggests: ['attribute', ...suggests],
    narrow: () => ({ ...form(), ...declarationFields(moment, move, id) }),
  };
  yield general;
  // An intent has its own aim.
  const aimFor = ({ harms }: KnownUse): { target?: string } => {
    const at = harms === undefined || opening?.as === 'intent' ? undefined : harms ? foe : id;
    return at === undefined ? {} : { target: at };
  };
  const whose = moment.seat.role === 'gm' || moment.seat.characters.length > 1 ? `${name}: ` : '';
  for (const use of knownUses(moment, move, id))
    yield {
      ...general,
      key: use.id,
      title: `${whose}${use.title}${words}`,
      group: use.group,
      whyNot: undefined,
      examples: placed([{ ...use.example, ...aimFor(use) }]),
      suggests: [...use.suggests, 'target', ...suggests],
      narrow: () => ({ ...form(), ...use.fields() }),
    };
}

export const revise = defineFlowCommand('move', {
  type: 'move.revise',
  summary: 'Change a declaration before the roll. It is checked again. What is left out stays as it was.',
  by: 'player',
  group: UNDER_WAY,
  fields: {
    ...fields,
    text: doingField.nullable().meta({ ...doingField.meta(), description: 'New words, or null for none.' }),
    target: fields.target.nullable().describe('A new target, or null for none.'),
  },
  permit: onlyItsPlayer,
  check(moment, flow, command) {
    const named = findTargets(moment, { ...command, target: command.target ?? undefined });
    if (named instanceof Refusal) return named;
    const reaimed = command.target !== undefined || command.targets !== undefined;
    const aim = reaimed ? aimOf(moveOf(moment, flow), flow.character, named) : {};
    const declared = readRevision(moment, { ...flow, ...aim }, command);
    if (declared instanceof Refusal) return declared;
    return doing((table) => {
      table.record(moveRevised, {
        character: flow.character,
        ...declared,
        text: command.text === null ? undefined : (command.text ?? flow.text),
        attribute: command.attribute ?? flow.attribute,
      });
      if (reaimed) table.record(moveTargeted, aim);
    });
  },
  propose: (moment, flow) => [
    {
      for: flow.character,
      place: 'last',
      title: `Revise ${whoseMove(moment.state, flow)}`,
      examples: exampleRevisions(moment, flow),
      present: () => ({ text: flow.text }),
      // Where the declaration no longer fits, the example has a made-up one.
      suggests: ({ declaration }) =>
        sameJson(declaration, asDeclared(moment, moveOf(moment, flow), flow.character, flow.declaration)) || [
          'attribute',
        ],
      narrow: () => ({
        ...targetFields(moment, moveOf(moment, flow), flow.character),
        ...declarationFields(moment, moveOf(moment, flow), flow.character),
      }),
    },
  ],
});

export const withdraw = defineFlowCommand('move', {
  type: 'move.withdraw',
  summary: 'Take a move back before the roll. It costs nothing.',
  by: 'player',
  group: UNDER_WAY,
  fields: {},
  evenIfPaused: true,
  permit: onlyItsPlayer,
  propose: ({ state }, flow) => [
    { for: flow.character, place: 'last', title: `Withdraw ${whoseMove(state, flow)}` },
  ],
});
