import type { Step } from 'tablelog/client';

/** The most steps that are held at once. */
export const HELD = 400;

/** A piece of the story with no gap: every step that ends after `after`, and by `upTo`. */
export interface Stretch {
  steps: readonly Step[];
  after: number;
  upTo: number;
}

export interface Page {
  steps: Step[];
  next: number;
  more: boolean;
}

export function emptyAt(seq: number): Stretch {
  return { steps: [], after: seq, upTo: seq };
}

/** What is let go of, to make room, is at the other end. */
export function withEarlier(stretch: Stretch, page: Page): Stretch {
  const steps = [...page.steps, ...stretch.steps];
  const dropped = steps[HELD];
  return {
    steps: steps.slice(0, HELD),
    after: page.more ? page.next - 1 : 0,
    upTo: dropped ? dropped.lastSeq - 1 : stretch.upTo,
  };
}

export function withLater(stretch: Stretch, page: Page, head: number): Stretch {
  const steps = [...stretch.steps, ...page.steps];
  return {
    steps: steps.slice(-HELD),
    after: steps.at(-HELD - 1)?.lastSeq ?? stretch.after,
    upTo: page.more ? page.next : head,
  };
}

/** How many seqs lie between the stretch and this one. */
export function distanceTo({ after, upTo }: Stretch, seq: number): number {
  return Math.max(0, after - seq, seq - upTo);
}

/** The place of the last step that had ended by this seq, or -1. */
export function indexAt(steps: readonly Step[], seq: number): number {
  return steps.findLastIndex(({ lastSeq }) => lastSeq <= seq);
}
