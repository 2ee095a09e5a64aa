import { z } from 'zod';

const tallySchema = z.object({
  taken: z.int(),
  share: z.number().describe('From 0 to 1.'),
  expected: z.number().optional().describe('The share that the design predicts, where it predicts one.'),
});
export type Tally = z.output<typeof tallySchema>;

export const overlaySchema = z.object({
  transitions: z.record(z.string(), tallySchema).describe("By the transition's id."),
  options: z.record(z.string(), tallySchema).describe("By the state's id and the option's, with a colon."),
  stays: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe("What was done without leaving a step, with its count, by the state's id."),
  warning: z.string().optional().describe('Says so, if other versions of the move are counted.'),
});

/** Real play, to lay over a diagram. What it leaves out was never taken. */
export type Overlay = z.output<typeof overlaySchema>;

export const percent = (share: number): string => {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return '<1%';
  return whole === 100 && share < 1 ? '>99%' : `${whole}%`;
};

/** Ways out of one step, as one. */
export function together(tallies: readonly (Tally | undefined)[]): Tally {
  const total = (part: keyof Tally): number => tallies.reduce((sum, tally) => sum + (tally?.[part] ?? 0), 0);
  const predicted = tallies.every((tally) => !tally?.taken || tally.expected !== undefined);
  const hasExpected = predicted && tallies.some((tally) => tally?.expected !== undefined);
  return {
    taken: total('taken'),
    share: total('share'),
    ...(hasExpected && { expected: total('expected') }),
  };
}

/** "12× · 40%" and "expected 42%". What is no way out of a step has no share. */
export function tallyTexts({ taken, share, expected }: Tally): string[] {
  const real = `${taken}× · ${percent(share)}`;
  if (expected !== undefined && expected !== 1) return [real, `expected ${percent(expected)}`];
  return [share > 0 ? real : `${taken}×`];
}
