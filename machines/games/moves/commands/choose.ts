import type { z } from 'zod';
import { checkEffects, demandEffects, refuseEffects } from '../../../core/apply-effects.js';
import type { Proposal } from '../../../core/command.js';
import { holds } from '../../../core/condition.js';
import { doesHarm, type Effect, effectsField } from '../../../core/effect.js';
import { amountDiceField, amountDiceFor } from '../../../core/amounts.js';
import { OFTEN, textField } from '../../../core/fields.js';
import { defineFlowCommand } from '../../../core/flow-command.js';
import type { Moment, Reading } from '../../../core/game.js';
import { takes } from '../../../core/machine.js';
import { doing } from '../../../core/plan.js';
import { own } from '../../../core/records.js';
import { againstRules, firstRefusal, forbidden, Refusal, type Verdict } from '../../../core/refusal.js';
import { actsFor, GM, GMS_ONLY } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { exampleValues, type Fields, valuesSchema } from '../pack/field.js';
import type { Option } from '../pack/format.js';
import { moveChosen, moveNarrated, moveOffered, movePrepared } from '../rules/events.js';
import { type MoveFlow, valuesField } from '../rules/flow.js';
import { applyMoveEffects } from '../rules/hitting.js';
import { chooserOf, closingOf, currentAsk, currentPicking, howMany, openOptions } from '../rules/outcome.js';
import { examplePicks, type Menu, type Pick, optionsField, picksField, readPicks } from '../rules/picks.js';
import { causeOf, flowSurroundings, flowScope } from '../rules/scope.js';
import { splitBySecrecy } from '../rules/screen.js';
import { readValues } from '../rules/values.js';
import { UNDER_WAY } from './groups.js';
import { onlyItsPlayer, whoseMove } from './permit.js';

function offerMenu(reading: Reading, flow: MoveFlow): Menu {
  const ask = currentPicking(reading, flow);
  const options = openOptions(reading, flow, ask);
  const least = Math.min(
    howMany(reading, flow, ask.type === 'offer' ? ask.offer : ask.count),
    options.length,
  );
  return {
    options,
    least,
    most: 'orMore' in ask && ask.orMore ? options.length : least,
    byGm: true,
    mayIgnore: false,
  };
}

function choiceMenu(reading: Reading, flow: MoveFlow): Menu {
  const ask = currentPicking(reading, flow);
  const { offered } = flow;
  const options = offered
    ? offered.flatMap(({ id }) => ask.options.filter((option) => option.id === id))
    : openOptions(reading, flow, ask);
  const count = Math.min(howMany(reading, flow, ask.count), options.length);
  const mayIgnore = ask.mayIgnore !== undefined && holds(reading, ask.mayIgnore, flowScope(reading, flow));
  return {
    options,
    least: count,
    most: count,
    offered,
    byGm: chooserOf(reading, flow) === undefined,
    mayIgnore,
  };
}

/** The menu without the options that cannot be paid for. */
function affordable(reading: Reading, flow: MoveFlow, menu: Menu): Menu {
  const { options, offered, mayIgnore } = menu;
  const isOpen = ({ id, title, effects, fields }: Option): boolean => {
    if (mayIgnore && !doesHarm(reading, effects)) return true;
    const option =
      offered?.find((other) => other.id === id)?.values ??
      exampleValues(fields, flowSurroundings(reading, flow));
    const cause = causeOf(reading, flow, title, { option });
    const [open] = splitBySecrecy(reading, effects, cause.scope?.() ?? {});
    return refuseEffects(reading, open, cause)?.code !== 'against-rules';
  };
  return { ...menu, options: options.filter(isOpen) };
}

/** Whether enough of the options can be paid for. If not, only the GM can end the move. */
export function canChoose(reading: Reading, flow: MoveFlow): boolean {
  const { options, least } = affordable(reading, flow, choiceMenu(reading, flow));
  return options.length >= least;
}

function proposeFrom(moment: Moment, flow: MoveFlow, menu: Menu, title: string, open = menu): Proposal {
  return {
    for: menu.byGm ? GM : (chooserOf(moment, flow) ?? GM),
    title: `${whoseMove(moment.state, flow)}: ${title}`,
    examples: examplePicks(moment, flow, open),
    narrow: () => ({ options: picksField(moment, flow, menu) }),
  };
}

export const offer = defineFlowCommand('move', {
  type: 'move.offer',
  summary: 'Put options to the player, who picks among them.',
  by: 'gm',
  group: UNDER_WAY,
  fields: { options: optionsField },
  check(moment, flow, { options }) {
    const picks = readPicks(moment, flow, offerMenu(moment, flow), options);
    if (picks instanceof Refusal) return picks;
    return doing((table) => {
      table.record(moveOffered, {
        ask: currentAsk(table, flow).id,
        options: picks.map(({ picked }) => picked),
      });
      for (const { option, effects } of picks) {
        if (effects.length > 0) table.record(movePrepared, { option: option.id, effects }, GMS_ONLY);
      }
    });
  },
  propose: (moment, flow) => [proposeFrom(moment, flow, offerMenu(moment, flow), 'Make the offer')],
});

function applyPick(table: Table, flow: MoveFlow, { option, picked, effects }: Pick): Verdict {
  const prepared: Effect[] = own(flow.prepared, option.id) ?? [];
  if (picked.ignored) {
    if (!doesHarm(table, [...option.effects, ...prepared])) return undefined;
    return againstRules(`${option.title} does harm, and only a consequence that does none can be ignored.`);
  }
  const cause = causeOf(table, flow, option.title, { option: picked.values });
  const [open] = splitBySecrecy(table, option.effects, cause.scope?.() ?? {});
  const refusal = applyMoveEffects(table, flow, [...option.effects, ...effects], cause, [
    ...open,
    ...effects,
  ]);
  // The player is not held up by a fault in effects that only the GM can see.
  if (!refusal) applyMoveEffects(table, flow, prepared, cause);
  return refusal;
}

export const choose = defineFlowCommand('move', {
  type: 'move.choose',
  summary: 'Pick from the options of a band, or from the offer that the GM made.',
  by: 'player',
  group: UNDER_WAY,
  fields: { options: optionsField, amountDice: amountDiceField },
  permit(moment, flow) {
    const chooser = takes(moment, flow, 'move.choose') ? chooserOf(moment, flow) : flow.character;
    if (chooser === flow.character) return onlyItsPlayer(moment, flow);
    if (moment.seat.role === 'gm' || (chooser !== undefined && actsFor(moment.seat, chooser)))
      return undefined;
    return forbidden(
      `This choice is ${chooser === undefined ? 'the GM' : sheetOf(moment.state, chooser).name}'s.`,
    );
  },
  check(moment, flow, { options }) {
    const menu = choiceMenu(moment, flow);
    const picks = readPicks(moment, flow, menu, options);
    if (picks instanceof Refusal) return picks;
    return (table) => {
      table.record(moveChosen, {
        ask: currentAsk(table, flow).id,
        character: chooserOf(table, flow),
        options: picks.map(({ picked }) => picked),
      });
      return firstRefusal(picks, (pick) => applyPick(table, flow, pick));
    };
  },
  propose(moment, flow) {
    const menu = choiceMenu(moment, flow);
    const proposal = proposeFrom(
      moment,
      flow,
      menu,
      currentAsk(moment, flow).title,
      affordable(moment, flow, menu),
    );
    const amountDice = (): z.ZodType | undefined => {
      const picks =
        menu.most > 1
          ? [menu.options.flatMap(({ effects }) => effects)]
          : menu.options.map(({ effects }) => effects);
      return amountDiceFor(
        moment,
        flowScope(moment, flow),
        picks.map((effects) => [...effects, ...closingOf(moment, flow)]),
      );
    };
    return [{ ...proposal, narrow: () => ({ ...proposal.narrow?.(), amountDice: amountDice() }) }];
  },
});

const NO_FIELDS: Fields = {};

function detailFields(reading: Reading, flow: MoveFlow): Fields {
  const ask = currentAsk(reading, flow);
  return ask.type === 'answer' ? ask.fields : NO_FIELDS;
}

export const narrate = defineFlowCommand('move', {
  type: 'move.narrate',
  summary: 'Make the Hard Move, or give the answer that the move waits for.',
  by: 'gm',
  group: UNDER_WAY,
  fields: {
    text: textField.meta({ title: 'What happens' }),
    effects: effectsField
      .optional()
      .describe('Without a `to`, they land on whoever made the move.')
      .meta(OFTEN),
    details: valuesField.optional().describe("What the move's pack asks for beside the text.").meta(OFTEN),
    amountDice: amountDiceField,
  },
  check(moment, flow, { text, effects = [], details: given = {} }) {
    const ask = currentAsk(moment, flow);
    const hardMove = ask.type === 'hard-move';
    const details = readValues(detailFields(moment, flow), given, flowSurroundings(moment, flow), [
      'details',
    ]);
    if (details instanceof Refusal) return details;
    return (table) => {
      table.record(moveNarrated, { ask: ask.id, hardMove, text, details });
      const cause = causeOf(table, flow, hardMove ? 'Hard Move' : flow.name);
      return checkEffects(table, effects, cause) ?? demandEffects(table, effects, cause);
    };
  },
  propose(moment, flow) {
    const fields = detailFields(moment, flow);
    const details = exampleValues(fields, flowSurroundings(moment, flow));
    const needed = Object.keys(details).length > 0;
    const schema = (): ReturnType<typeof valuesSchema> =>
      valuesSchema(fields, flowSurroundings(moment, flow));
    return [
      {
        for: GM,
        title: `${whoseMove(moment.state, flow)}: ${currentAsk(moment, flow).title}`,
        examples: [{ text: 'Here is what happens.', ...(needed && { details }) }],
        narrow: () => ({
          amountDice: amountDiceFor(moment, flowScope(moment, flow), [closingOf(moment, flow)]),
          details: needed ? schema() : Object.keys(fields).length > 0 ? schema().optional() : undefined,
        }),
      },
    ];
  },
});
