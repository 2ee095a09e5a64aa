import { z } from 'zod';
import { checkAttackEffects } from '../../../common/unruled.js';
import { applyEffects } from '../../../core/apply-effects.js';
import type { Narrowing } from '../../../core/command.js';
import { type Effect, effectsField } from '../../../core/effect.js';
import { amountDiceField } from '../../../core/amounts.js';
import { choiceField, keyField, listOf, OFTEN, textField } from '../../../core/fields.js';
import { defineFlowCommand } from '../../../core/flow-command.js';
import type { Moment, Reading } from '../../../core/game.js';
import { invalidAt } from '../../../core/parse.js';
import { type Checked, doing, recording } from '../../../core/plan.js';
import { mapValues, own } from '../../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../../core/refusal.js';
import { GM, GMS_ONLY } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import { quoted, stopped, titled, whatWouldWork } from '../../../core/words.js';
import { exampleValues, type Fields, type Values, valuesSchema } from '../pack/field.js';
import { moveOf } from '../pack/library.js';
import { moveAmended, moveArmed, moveCalledOff, moveChecked } from '../rules/events.js';
import { modifierSchema, type MoveFlow, valuesField } from '../rules/flow.js';
import { refuseUnmet } from '../rules/requirements.js';
import { causeOf, flowSurroundings, flowScope } from '../rules/scope.js';
import {
  canNeverPass,
  concernsOf,
  isBesideTheRound,
  listConcerns,
  readRuling,
  standingRuling,
  wasDenied,
} from '../rules/stability.js';
import { valueLines } from '../rules/wording.js';
import { UNDER_WAY } from './groups.js';
import { onlyItsPlayer, whoseMove } from './permit.js';
import { amountDiceWithNoRoll } from '../rules/typed-dice.js';

function refusePass(reading: Reading, flow: MoveFlow): Verdict {
  const binding = concernsOf(reading, flow).find((concern) => concern.binding);
  if (binding)
    return againstRules(`${stopped(binding.text)} That can never pass as stable: send stable: false.`);
  return refuseUnmet(reading, moveOf(reading, flow).requires, flowScope(reading, flow));
}

/** The ruling's fields, with what the GM ruled last as their defaults. */
function rulingFields(reading: Reading, flow: MoveFlow): Fields {
  const standing = standingRuling(reading, flow);
  return mapValues(moveOf(reading, flow).ruling, (field, key) =>
    own(standing, key) === undefined ? field : { ...field, default: own(standing, key), example: undefined },
  );
}

export interface Judgement {
  stable: boolean;
  text?: string;
  ruling?: Values;
  effects?: Effect[];
}

export function judge(
  moment: Moment,
  flow: MoveFlow,
  { stable, text, ruling: given, effects }: Judgement,
): Checked {
  const ruling = readRuling(moment, flow, given);
  if (ruling instanceof Refusal) return ruling;
  const refusal =
    checkAttackEffects(moment, effects, ['effects']) ??
    (stable ? refusePass(moment, { ...flow, ruling }) : undefined);
  if (refusal) return refusal;
  return doing((table) => {
    listConcerns(table, flow);
    const concerns = stable ? [] : concernsOf(table, flow).map((concern) => stopped(concern.text));
    table.record(moveChecked, {
      stable,
      automatic: false,
      text: text ?? (concerns.join(' ') || undefined),
      ruling,
    });
    if (effects) table.record(moveArmed, { effects }, GMS_ONLY);
    applyEffects(table, moveOf(table, flow).afterCheck, causeOf(table, flow, flow.name));
  });
}

function whatWasDeclared({ state }: Reading, flow: MoveFlow): string {
  const { text: whatTheyDo, attribute, declaration, concerns } = flow;
  const target = flow.target && own(state.characters, flow.target)?.name;
  const declared = valueLines({ whatTheyDo, attribute, target, ...declaration });
  return [...declared, ...concerns.map(({ text }) => stopped(text))].join('\n');
}

export const check = defineFlowCommand('move', {
  type: 'move.check',
  summary:
    'Pass a declaration as stable, or say what is unstable, and rule on what the move leaves to the GM.',
  by: 'gm',
  group: UNDER_WAY,
  fields: {
    stable: z.boolean().meta({ title: 'Is it stable?' }),
    text: textField
      .optional()
      .describe('What is unstable. By default, the concerns that the service listed.')
      .meta({ title: 'What is unstable', ...OFTEN }),
    ruling: valuesField.optional().describe("What the move's pack asks the GM for.").meta(OFTEN),
    effects: effectsField
      .optional()
      .describe('What a hit does to its targets. A pattern or a project remembers them.')
      .meta({ title: 'What a hit does', ...OFTEN }),
    amountDice: amountDiceField,
  },
  check: judge,
  propose(moment, flow) {
    const fields = rulingFields(moment, flow);
    const example = exampleValues(fields, flowSurroundings(moment, flow));
    const ruling = Object.keys(example).length > 0 ? { ruling: example } : {};
    const narrow = (): Narrowing => {
      const amountDice = amountDiceWithNoRoll(moment, moveOf(moment, flow), flow);
      const always = { amountDice, ...(canNeverPass(moment, flow) && { stable: z.literal(false) }) };
      if (Object.keys(fields).length === 0) return { ruling: undefined, ...always };
      const schema = valuesSchema(fields, flowSurroundings(moment, flow));
      return { ruling: schema.safeParse({}).success ? schema.optional() : schema, ...always };
    };
    const examples = [
      { stable: true, ...ruling },
      { stable: false, ...ruling },
    ];
    const title = `${flow.needsWord === undefined ? 'Check' : 'Allow and check'} ${whoseMove(moment.state, flow)}`;
    return [
      {
        for: GM,
        title,
        situation: () => whatWasDeclared(moment, flow),
        examples,
        suggests: ['stable', ...Object.keys(standingRuling(moment, flow)).map((key) => `ruling.${key}`)],
        narrow,
      },
    ];
  },
});

export const proceed = defineFlowCommand('move', {
  type: 'move.proceed',
  summary: 'Go ahead with a declaration that the GM found unstable.',
  by: 'player',
  group: UNDER_WAY,
  fields: { amountDice: amountDiceField },
  permit: (moment, flow) =>
    onlyItsPlayer(moment, flow) ??
    (moment.seat.role !== 'gm' && flow.step === 'stabilityCheck' && wasDenied(flow)
      ? againstRules(`${flow.needsWord ?? ''} The GM has not allowed it. Withdraw or revise it.`)
      : undefined),
  propose: (moment, flow) => [
    {
      for: flow.character,
      title: `Go ahead with ${whoseMove(moment.state, flow)}`,
      narrow: () => ({ amountDice: amountDiceWithNoRoll(moment, moveOf(moment, flow), flow) }),
    },
  ],
});

function attributesFor(reading: Reading, flow: MoveFlow): string[] {
  const onSheet = Object.keys(sheetOf(reading.state, flow.character).attributes).sort();
  return [...new Set([...moveOf(reading, flow).packAttributes, ...onSheet])];
}

export const amend = defineFlowCommand('move', {
  type: 'move.amend',
  summary: "Correct a roll's attribute, modifiers or advantage. What is left out stays as it was.",
  by: 'gm',
  group: UNDER_WAY,
  fields: {
    attribute: keyField.optional().meta(OFTEN),
    modifiers: listOf(modifierSchema)
      .optional()
      .describe("These replace the GM's earlier modifiers.")
      .meta(OFTEN),
    advantage: z.boolean().optional().meta(OFTEN),
    disadvantage: z.boolean().optional().meta(OFTEN),
  },
  check(moment, flow, command) {
    const { attribute = flow.attribute, modifiers = flow.modifiers } = command;
    const { advantage = flow.advantage, disadvantage = flow.disadvantage } = command;
    const known = attributesFor(moment, flow);
    if (command.attribute !== undefined && !known.includes(command.attribute)) {
      const help = whatWouldWork(command.attribute, known);
      return invalidAt(['attribute'], `${quoted(command.attribute)} is not an attribute. ${help}`);
    }
    return recording(moveAmended, { attribute, modifiers, advantage, disadvantage });
  },
  propose: (moment, flow) => [
    {
      for: GM,
      title: `Amend the roll of ${whoseMove(moment.state, flow)}`,
      examples: [{ modifiers: [{ value: 1, reason: 'Good footing' }] }],
      present: () => ({
        attribute: flow.attribute,
        advantage: flow.advantage,
        disadvantage: flow.disadvantage,
      }),
      narrow: () => ({
        attribute: choiceField(
          attributesFor(moment, flow).map((id) => ({ id, title: titled(id) })),
        ).optional(),
      }),
    },
  ],
});

export const cancel = defineFlowCommand('move', {
  type: 'move.cancel',
  summary: 'Close a move at any step. What it has already cost or done stands.',
  by: 'gm',
  group: UNDER_WAY,
  fields: { reason: textField.optional() },
  evenIfPaused: true,
  check: (_moment, _flow, { reason }) =>
    reason === undefined ? undefined : recording(moveCalledOff, { reason }),
  propose: ({ state }, flow) => [
    {
      for: GM,
      title: isBesideTheRound(flow)
        ? `Turn down ${whoseMove(state, flow)}: it is outside the round`
        : `Cancel ${whoseMove(state, flow)}`,
    },
  ],
});
