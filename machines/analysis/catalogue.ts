import type { AnyStateMachine } from 'xstate';
import { emptyState } from '../campaign/evolve.js';
import type { Rulebook } from '../campaign/rulebook.js';
import { builtInPins } from '../campaign/packs.js';
import type { Choice } from '../core/fields.js';
import { notFound, type Refusal } from '../core/refusal.js';
import type { State } from '../core/state.js';
import { quoted, whatWouldWork } from '../core/words.js';
import { type Chart, chartFrom } from './chart.js';

/** A campaign's machines or, with no campaign, the built-in ones. */
function machines(
  rules: Rulebook,
  state: State = { ...emptyState, packs: builtInPins(rules) },
): AnyStateMachine[] {
  return [...rules.flows.values()].flatMap((kind) => kind.machines({ rules, state }));
}

export function machinesOf(rules: Rulebook, state?: State): Choice[] {
  return machines(rules, state).map(({ id, root }) => ({ id, title: root.description ?? id }));
}

export function chartOf(rules: Rulebook, id: string, state?: State): Chart | Refusal {
  const all = machines(rules, state);
  const machine = all.find((other) => other.id === id);
  const known = all.map((other) => other.id);
  return machine
    ? chartFrom(machine)
    : notFound(`There is no machine ${quoted(id)}. ${whatWouldWork(id, known)}`);
}
