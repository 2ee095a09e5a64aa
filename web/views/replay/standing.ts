import type { State, TableEvent } from 'tablelog/client';

/** Where a flow stood in its machine, and the states that it had just come through. */
export interface Standing {
  machine: string;
  at: string;
  passed: string[];
}

/** The flow that a step moved, or else one that was open. Of several it is the newest, as a move is within an encounter. */
export function standingOf(events: readonly TableEvent[], state: State): Standing | undefined {
  const turns = events.filter((event) => event.type === 'flow.transitioned');
  const newest = Math.max(...turns.map(({ flowSeq = 0 }) => flowSeq));
  const taken = turns.filter(({ flowSeq = 0 }) => flowSeq === newest).map(({ data }) => data);
  const last = taken.at(-1);
  if (last) {
    const passed = taken.map(({ from }) => from).filter((from) => from !== last.to);
    return { machine: last.machine, at: last.to, passed };
  }

  const open = Object.values(state.flows).toSorted((a, b) => b.seq - a.seq);
  const flow = open.find(({ seq }) => events.some(({ flowSeq }) => flowSeq === seq)) ?? open[0];
  return flow && { machine: flow.machine, at: flow.at, passed: [] };
}
