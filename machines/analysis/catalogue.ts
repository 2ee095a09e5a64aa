import type { AnyStateMachine } from 'xstate';
import { builtInPins } from '../campaign/commands/packs.js';
import { emptyState } from '../campaign/evolve.js';
import type { Rulebook } from '../campaign/rulebook.js';
import type { Choice } from '../core/fields.js';
import { machinesIn } from '../core/flow.js';
import type { Reading } from '../core/game.js';
import { notFound, Refusal } from '../core/refusal.js';
import type { State } from '../core/state.js';
import { quoted, whatWouldWork } from '../core/words.js';
import { type Chart, chartFrom } from './chart.js';

/** With no campaign, the built-in packs are in play. */
function readingAt(rules: Rulebook, state: State = { ...emptyState, packs: builtInPins(rules) }): Reading {
  return { rules, state };
}

function machines(reading: Reading): AnyStateMachine[] {
  return [...reading.rules.flows.values()].flatMap((kind) => [
    ...machinesIn(reading, kind),
    ...(kind.innerMachines ?? []),
  ]);
}

export function machinesOf(rules: Rulebook, state?: State): Choice[] {
  return machines(readingAt(rules, state)).map(({ id, root }) => ({ id, title: root.description ?? id }));
}

export function findMachine(reading: Reading, id: string): AnyStateMachine | Refusal {
  const all = machines(reading);
  const known = all.map((other) => other.id);
  return (
    all.find((other) => other.id === id) ??
    notFound(`There is no machine ${quoted(id)}. ${whatWouldWork(id, known)}`)
  );
}

export function chartOf(rules: Rulebook, id: string, state?: State): Chart | Refusal {
  const machine = findMachine(readingAt(rules, state), id);
  return machine instanceof Refusal ? machine : chartFrom(machine);
}
