import { applyEffects, checkEffects, demandEffects } from '../../core/apply-effects.js';
import type { Proposal } from '../../core/command.js';
import { holds } from '../../core/condition.js';
import { doesHarm, type Effect, effectsField } from '../../core/effect.js';
import { textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment, Reading } from '../../core/game.js';
import { takes } from '../../core/machine.js';
import { own } from '../../core/records.js';
import { againstRules, firstRefusal, forbidden, Refusal, type Verdict } from '../../core/refusal.js';
import { GM, GMS_ONLY } from '../../core/seat.js';
import type { Table } from '../../core/table.js';
import { moveChosen, moveNarrated, moveOffered, movePrepared } from '../events.js';
import { type MoveFlow, valuesField } from '../flow.js';
import { currentAsk, currentPicking, openOptions } from '../outcome.js';
import { exampleValues, type Fields, valuesSchema } from '../pack/field.js';
import { examplePicks, type Menu, optionsField, type Pick, picksField, readPicks } from '../picks.js';
import { causeOf, flowChoices, flowScope } from '../scope.js';
import { readValues } from '../values.js';
import { onlyItsPlayer, whoseMove } from './permit.js';

function gmChooses(reading: Reading, flow: MoveFlow): boolean {
  const ask = currentAsk(reading, flow);
  return ask.type === 'choose' && ask.by === 'gm';
}

function offerMenu(reading: Reading, flow: MoveFlow): Menu {
  const ask = currentPicking(reading, flow);
  const options = openOptions(reading, flow, ask);
  const least = Math.min(ask.type === 'offer' ? ask.offer : ask.count, options.length);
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
  const count = Math.min(ask.count, options.length);
  const mayIgnore = ask.mayIgnore !== undefined && holds(reading, ask.mayIgnore, flowScope(reading, flow));
  return { options, least: count, most: count, offered, byGm: gmChooses(reading, flow), mayIgnore };
}

function proposeFrom(moment: Moment, flow: MoveFlow, menu: Menu, title: string): Proposal {
  return {
    for: menu.byGm ? GM : flow.character,
    title: `${whoseMove(moment.state, flow)}: ${title}`,
    examples: examplePicks(moment, flow, menu),
    narrow: () => ({ options: picksField(moment, flow, menu) }),
  };
}

export const offer = defineFlowCommand('move', {
  type: 'move.offer',
  summary: 'Put options to the player, who picks among them.',
  by: 'gm',
  fields: { options: optionsField },
  deed(table, flow, { options }) {
    const picks = readPicks(table, flow, offerMenu(table, flow), options);
    if (picks instanceof Refusal) return picks;
    table.record(moveOffered, {
      ask: currentAsk(table, flow).id,
      options: picks.map(({ picked }) => picked),
    });
    for (const { option, effects } of picks) {
      if (effects.length > 0) table.record(movePrepared, { option: option.id, effects }, GMS_ONLY);
    }
    return undefined;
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
  const refusal = demandEffects(table, [...option.effects, ...effects], cause);
  // The player is not held up by a fault in effects that only the GM can see.
  if (!refusal) applyEffects(table, prepared, cause);
  return refusal;
}

export const choose = defineFlowCommand('move', {
  type: 'move.choose',
  summary: 'Pick from the options of a band, or from the offer that the GM made.',
  by: 'player',
  fields: { options: optionsField },
  permit(moment, flow) {
    const gms = moment.seat.role !== 'gm' && takes(moment, flow, 'move.choose') && gmChooses(moment, flow);
    return gms ? forbidden("This choice is the GM's.") : onlyItsPlayer(moment, flow);
  },
  deed(table, flow, { options }) {
    const menu = choiceMenu(table, flow);
    const picks = readPicks(table, flow, menu, options);
    if (picks instanceof Refusal) return picks;
    table.record(moveChosen, {
      ask: currentAsk(table, flow).id,
      character: menu.byGm ? undefined : flow.character,
      options: picks.map(({ picked }) => picked),
    });
    return firstRefusal(picks, (pick) => applyPick(table, flow, pick));
  },
  propose: (moment, flow) => [
    proposeFrom(moment, flow, choiceMenu(moment, flow), currentAsk(moment, flow).title),
  ],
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
  fields: {
    text: textField,
    effects: effectsField.optional().describe('Without a `to`, they land on whoever made the move.'),
    details: valuesField.optional().describe("What the move's pack asks for beside the text."),
  },
  deed(table, flow, { text, effects = [], details: given = {} }) {
    const ask = currentAsk(table, flow);
    const hardMove = ask.type === 'hard-move';
    const details = readValues(detailFields(table, flow), given, flowChoices(table, flow), ['details']);
    if (details instanceof Refusal) return details;
    table.record(moveNarrated, { ask: ask.id, hardMove, text, details });
    const cause = causeOf(table, flow, hardMove ? 'Hard Move' : flow.name);
    return checkEffects(table, effects, cause) ?? demandEffects(table, effects, cause);
  },
  propose(moment, flow) {
    const fields = detailFields(moment, flow);
    const details = exampleValues(fields, flowChoices(moment, flow));
    const needed = Object.keys(details).length > 0;
    const schema = (): ReturnType<typeof valuesSchema> => valuesSchema(fields, flowChoices(moment, flow));
    return [
      {
        for: GM,
        title: `${whoseMove(moment.state, flow)}: ${currentAsk(moment, flow).title}`,
        examples: [{ text: 'Here is what happens.', ...(needed && { details }) }],
        narrow: () => ({
          details: needed ? schema() : Object.keys(fields).length > 0 ? schema().optional() : undefined,
        }),
      },
    ];
  },
});
