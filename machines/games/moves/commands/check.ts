import { z } from 'zod';
import { applyEffects } from '../../core/apply-effects.js';
import { choiceField, keyField, listOf, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Reading } from '../../core/game.js';
import { invalidAt } from '../../core/parse.js';
import { mapValues, own } from '../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { sheetOf } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { quoted, stopped, titled, whatWouldWork } from '../../core/words.js';
import { moveAmended, moveCalledOff, moveChecked } from '../events.js';
import { modifierSchema, type MoveFlow, valuesField } from '../flow.js';
import { exampleValues, type Fields, type Values, valuesSchema } from '../pack/field.js';
import { moveOf } from '../pack/library.js';
import { refuseUnmet } from '../requirements.js';
import { causeOf, flowChoices, flowScope } from '../scope.js';
import { concernsOf, listConcerns, readRuling, standingRuling } from '../stability.js';
import { onlyItsPlayer, whoseMove } from './permit.js';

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
}

export function judge(table: Table, flow: MoveFlow, { stable, text, ruling: given }: Judgement): Verdict {
  const ruling = readRuling(table, flow, given);
  if (ruling instanceof Refusal) return ruling;
  const refusal = stable ? refusePass(table, { ...flow, ruling }) : undefined;
  if (refusal) return refusal;
  listConcerns(table, flow);
  const concerns = stable ? [] : concernsOf(table, flow).map((concern) => stopped(concern.text));
  table.record(moveChecked, {
    stable,
    automatic: false,
    text: text ?? (concerns.join(' ') || undefined),
    ruling,
  });
  applyEffects(table, moveOf(table, flow).afterCheck, causeOf(table, flow, flow.name));
  return undefined;
}

export const check = defineFlowCommand('move', {
  type: 'move.check',
  summary:
    'Pass a declaration as stable, or say what is unstable, and rule on what the move leaves to the GM.',
  by: 'gm',
  fields: {
    stable: z.boolean(),
    text: textField
      .optional()
      .describe('What is unstable. By default, the concerns that the service listed.'),
    ruling: valuesField.optional().describe("What the move's pack asks the GM for."),
  },
  deed: judge,
  propose(moment, flow) {
    const fields = rulingFields(moment, flow);
    const example = exampleValues(fields, flowChoices(moment, flow));
    const ruling = Object.keys(example).length > 0 ? { ruling: example } : {};
    const narrow = (): Record<string, z.ZodType | undefined> => {
      if (Object.keys(fields).length === 0) return { ruling: undefined };
      const schema = valuesSchema(fields, flowChoices(moment, flow));
      return { ruling: schema.safeParse({}).success ? schema.optional() : schema };
    };
    const examples = [
      { stable: true, ...ruling },
      { stable: false, ...ruling },
    ];
    return [{ for: GM, title: `Check ${whoseMove(moment.state, flow)}`, examples, narrow }];
  },
});

export const proceed = defineFlowCommand('move', {
  type: 'move.proceed',
  summary: 'Go ahead with a declaration that the GM found unstable.',
  by: 'player',
  fields: {},
  permit: onlyItsPlayer,
  propose: ({ state }, flow) => [{ for: flow.character, title: `Go ahead with ${whoseMove(state, flow)}` }],
});

function attributesFor(reading: Reading, flow: MoveFlow): string[] {
  const onSheet = Object.keys(sheetOf(reading.state, flow.character).attributes).sort();
  return [...new Set([...moveOf(reading, flow).packAttributes, ...onSheet])];
}

export const amend = defineFlowCommand('move', {
  type: 'move.amend',
  summary: "Correct a roll's attribute, modifiers or advantage. What is left out stays as it was.",
  by: 'gm',
  fields: {
    attribute: keyField.optional(),
    modifiers: listOf(modifierSchema).optional().describe("These replace the GM's earlier modifiers."),
    advantage: z.boolean().optional(),
    disadvantage: z.boolean().optional(),
  },
  deed(table, flow, command) {
    const { attribute = flow.attribute, modifiers = flow.modifiers } = command;
    const { advantage = flow.advantage, disadvantage = flow.disadvantage } = command;
    const known = attributesFor(table, flow);
    if (command.attribute !== undefined && !known.includes(command.attribute)) {
      const help = whatWouldWork(command.attribute, known);
      return invalidAt(['attribute'], `${quoted(command.attribute)} is not an attribute. ${help}`);
    }
    table.record(moveAmended, { attribute, modifiers, advantage, disadvantage });
    return undefined;
  },
  propose: (moment, flow) => [
    {
      for: GM,
      title: `Amend the roll of ${whoseMove(moment.state, flow)}`,
      examples: [{ modifiers: [{ value: 1, reason: 'Good footing' }] }],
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
  fields: { reason: textField.optional() },
  evenIfPaused: true,
  deed(table, _flow, { reason }) {
    if (reason !== undefined) table.record(moveCalledOff, { reason });
    return undefined;
  },
  propose: ({ state }, flow) => [{ for: GM, title: `Cancel ${whoseMove(state, flow)}` }],
});
