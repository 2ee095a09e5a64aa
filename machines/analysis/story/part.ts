import { flowKinds } from '../../campaign/parts.js';
import { type Flow, kindOf } from '../../core/flow.js';
import type { State } from '../../core/state.js';

/** A part of a scene, such as a round, and the flow that it belongs to. */
export interface Part {
  heading: string;
  flow: string;
  flowSeq: number;
}

export const headingOver = (flow: Flow): string | undefined =>
  kindOf({ flows: flowKinds }, flow).heading?.(flow);

/** The part that play is in, for a reader who has not come to it by its heading. */
export function partIn({ flows }: State): Part | undefined {
  const parts = Object.values(flows).flatMap((flow) => {
    const heading = headingOver(flow);
    return heading === undefined ? [] : { heading, flow: flow.id, flowSeq: flow.seq };
  });
  return parts.sort((a, b) => a.flowSeq - b.flowSeq).at(-1);
}
