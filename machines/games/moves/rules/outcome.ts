import { applyEffects } from '../core/apply-effects.js';
import { applies } from '../core/condition.js';
import type { Reading } from '../core/game.js';
import { fillText } from '../core/reference.js';
import type { Table } from '../core/table.js';
import { moveBanded } from './events.js';
import type { MoveFlow } from './flow.js';
import type { Ask, Option, Outcome, Picking } from './pack/format.js';
import { moveOf } from './pack/library.js';
import { bandReached, causeOf, flowScope } from './scope.js';

function outcomeOf(reading: Reading, flow: MoveFlow): Outcome & { id: string } {
  const outcome = bandReached(moveOf(reading, flow), flow);
  if (!outcome) throw new Error(`"${flow.id}" has not been rolled.`);
  return outcome;
}

export function applyOutcome(table: Table, flow: MoveFlow): void {
  const { name, always } = moveOf(table, flow);
  const outcome = outcomeOf(table, flow);
  table.record(moveBanded, { band: outcome.id, text: fillText(outcome.text, flowScope(table, flow)) });
  applyEffects(table, [...outcome.effects, ...always], causeOf(table, flow, name));
}

export function finishOutcome(table: Table, flow: MoveFlow): void {
  const move = moveOf(table, flow);
  applyEffects(table, [...outcomeOf(table, flow).finally, ...move.finally], causeOf(table, flow, move.name));
}

/** The options that fit this moment. */
export function openOptions(reading: Reading, flow: MoveFlow, ask: Picking): Option[] {
  const scope = flowScope(reading, flow);
  return ask.options.filter((option) => applies(reading, option, scope));
}

/** Whether the flow's way leads to this ask of this band or, with no ask, to the band's end. */
export function leadsTo(reading: Reading, flow: MoveFlow, way: { band: string; ask?: string }): boolean {
  const outcome = outcomeOf(reading, flow);
  if (outcome.id !== way.band) return false;
  const ask = outcome.asks.find(({ id }) => id === way.ask);
  if (!ask) return true;
  if (!applies(reading, ask, flowScope(reading, flow))) return false;
  return !('options' in ask) || openOptions(reading, flow, ask).length > 0;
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
