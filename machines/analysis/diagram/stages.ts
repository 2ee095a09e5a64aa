import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { MAIN_LINE, metaOf } from '../../core/machine.js';
import { capitalised, spelledOut } from '../../core/words.js';
import type { DescribedState, Stage } from './schema.js';

function stageOf(node: AnyStateNode, all: readonly DescribedState[]): Stage {
  const states = all.filter(({ id }) => id.split('.')[0] === node.key);
  const actors = [...new Set(states.flatMap(({ actor }) => actor ?? []))];
  // A description such as "Council: declare intents" names the step before its colon.
  const [, name = capitalised(spelledOut(node.key)), rest] =
    /^(.+?): (.+)$/.exec(node.description ?? '') ?? [];
  const told = metaOf(node).says ?? rest;
  const titles = [...new Set(states.map(({ title }) => title))].filter((title) => title !== name);
  return {
    id: node.key,
    title: name,
    actors: actors.includes('everyone') ? ['everyone'] : actors,
    summary: told === undefined ? titles : [capitalised(told)],
    states: states.map(({ id }) => id),
  };
}

/** The main steps of a machine, in the order in which it lists them. */
export function stagesOf({ root }: AnyStateMachine, states: readonly DescribedState[]): Stage[] {
  const nodes = Object.values(root.states);
  const tagged = nodes.filter(({ tags }) => tags.includes(MAIN_LINE));
  const shown = tagged.length > 0 ? tagged : nodes.filter(({ type }) => type !== 'final');
  return shown.map((node) => stageOf(node, states));
}
