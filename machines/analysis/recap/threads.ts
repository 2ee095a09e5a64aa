import { parts } from '../../campaign/parts.js';
import { type Flow, kindOf } from '../../core/flow.js';
import type { Reading } from '../../core/game.js';
import { nodeAt } from '../../core/machine.js';
import { own, sortedValues } from '../../core/records.js';
import { listed, spelledOut } from '../../core/words.js';

/** All that is unfinished, secrets included. */
export function threadsOf(reading: Reading): string[] {
  const flows = sortedValues(reading.state.flows).sort((a, b) => a.seq - b.seq);
  return [...flows.map((flow) => threadOf(reading, flow)), ...parts.threads(reading.state)];
}

function threadOf(reading: Reading, flow: Flow): string {
  const kind = kindOf(reading.rules, flow);
  const machine = kind.machineOf(reading, flow);
  const step = nodeAt(machine, flow.at).description ?? spelledOut(flow.step);
  const awaited = kind
    .waiting(reading, flow)
    .map((wait) => own(reading.state.characters, wait.for)?.name ?? 'the GM');
  const waits = awaited.length > 0 ? `, and waits for ${listed([...new Set(awaited)])}` : '';
  const owner = 'character' in flow ? own(reading.state.characters, flow.character) : undefined;
  const whose = owner ? `${owner.name}'s ` : '';
  return `${whose}${machine.root.description ?? machine.id} is unfinished${waits} (${step.replace(/\.$/, '')}).`;
}
