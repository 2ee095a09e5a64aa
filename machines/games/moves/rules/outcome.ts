import { applies } from '../../../core/condition.js';
import type { Effect } from '../../../core/effect.js';
import { evaluate } from '../../../core/expression-value.js';
import { numberOf } from '../../../core/expression-operations.js';
import { flowOf } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { own } from '../../../core/records.js';
import { fillText } from '../../../core/reference.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import type { Ask, Option, Outcome, Picking } from '../pack/format.js';
import { moveOf } from '../pack/library.js';
import { raiseDefence } from './defending.js';
import { moveBanded } from './events.js';
import type { MoveFlow } from './flow.js';
import { applyMoveEffects, keepRuledEffects, landOwnHit } from './hitting.js';
import { bandReached, causeOf, flowScope } from './scope.js';

function outcomeOf(reading: Reading, flow: MoveFlow): Outcome & { id: string } {
  const outcome = bandReached(moveOf(reading, flow), flow);
  if (!outcome) throw new Error(`"${flow.id}" has not been rolled.`);
  return outcome;
}

export function applyOutcome(table: Table, flow: MoveFlow): void {
  const { name, always } = moveOf(table, flow);
  const outcome = outcomeOf(table, flow);
  table.record(moveBanded, { band: outcome.id, text: fillText(table, outcome.text, flowScope(table, flow)) });
  // Now, since the band may finish a project; and again at the end, since it may begin a pattern.
  keepRuledEffects(table, flow);
  applyMoveEffects(table, flow, [...outcome.effects, ...always], causeOf(table, flow, name));
}

/** The effects that come last, once every ask is answered. */
export const closingOf = (reading: Reading, flow: MoveFlow): Effect[] => [
  ...outcomeOf(reading, flow).finally,
  ...moveOf(reading, flow).finally,
];

export function finishOutcome(table: Table, flow: MoveFlow): void {
  const move = moveOf(table, flow);
  applyMoveEffects(table, flow, closingOf(table, flow), causeOf(table, flow, move.name));
  keepRuledEffects(table, flow);
  const finished = flowOf(table.state, 'move', flow.id);
  raiseDefence(table, finished);
  landOwnHit(table, finished);
}

/** The options that fit this moment. */
export function openOptions(reading: Reading, flow: MoveFlow, ask: Picking): Option[] {
  const scope = flowScope(reading, flow);
  return ask.options.filter((option) => applies(reading, option, scope));
}

/** How many options an ask picks or offers at this moment. */
export function howMany(reading: Reading, flow: MoveFlow, count: number | string): number {
  return typeof count === 'number'
    ? count
    : Math.max(0, numberOf(evaluate(reading, count, flowScope(reading, flow))));
}

/** Whether the flow's way leads to this ask of this band or, with no ask, to the band's end. */
export function leadsTo(reading: Reading, flow: MoveFlow, way: { band: string; ask?: string }): boolean {
  const outcome = outcomeOf(reading, flow);
  if (outcome.id !== way.band) return false;
  const ask = outcome.asks.find(({ id }) => id === way.ask);
  if (!ask) return true;
  if (!applies(reading, ask, flowScope(reading, flow))) return false;
  return (
    !('options' in ask) ||
    (openOptions(reading, flow, ask).length > 0 && howMany(reading, flow, ask.count) > 0)
  );
}

/** An offer has two states. No id holds a capital, so this name is never an ask's own. */
export const offerState = (ask: Ask): string => `${ask.id}Offer`;

/** What the flow is asking, at one of its `choose` states. */
export function currentAsk(reading: Reading, flow: MoveFlow): Ask {
  const [, , state] = flow.at.split('.');
  const ask = outcomeOf(reading, flow).asks.find(
    (other) => state === other.id || state === offerState(other),
  );
  if (!ask) throw new Error(`"${flow.id}" asks nothing at ${flow.at}.`);
  return ask;
}

export function currentPicking(reading: Reading, flow: MoveFlow): Picking {
  const ask = currentAsk(reading, flow);
  if (!('options' in ask)) throw new Error(`"${flow.id}" has no options at ${flow.at}.`);
  return ask;
}

/** The character who picks at this ask, or nobody if the GM does: also for a target who is unseen, or cannot see the move. */
export function chooserOf(reading: Reading, flow: MoveFlow): string | undefined {
  const ask = currentAsk(reading, flow);
  if (ask.type !== 'choose' || ask.by === 'player') return flow.character;
  const target = ask.by === 'target' ? own(reading.state.characters, flow.target ?? '') : undefined;
  return target && !target.hidden && !screenOf(sheetOf(reading.state, flow.character))
    ? target.id
    : undefined;
}
