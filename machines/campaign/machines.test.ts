import { expect, it } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { builtInRules } from '../../src/log/built-in-rules.js';
import { designWith, readingOf } from '../analysis/design.js';
import { machinesIn } from '../core/flow.js';

const rules = builtInRules();
const reading = readingOf(rules, designWith(rules));
const machines = [...rules.flows.values()].flatMap((kind) => machinesIn(reading, kind));
const nodesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesOf),
];

// `stepFrom` remembers where a transition leads and which actions it has. That is sound only while this holds.
it.each(machines)('$id reads its context in guards and plain actions alone', (machine) => {
  for (const node of nodesOf(machine.root)) {
    expect(['atomic', 'compound', 'final']).toContain(node.type);
    expect([node.always, node.config.onDone]).toEqual([undefined, undefined]);
    const ways = [...node.transitions.values()].flat();
    for (const action of [...node.entry, ...node.exit, ...ways.flatMap(({ actions }) => actions)]) {
      const name = typeof action === 'string' ? action : action.type;
      expect(machine.implementations.actions[name] ?? action).not.toHaveProperty('resolve');
      expect(typeof action.params).not.toBe('function');
    }
  }
});
