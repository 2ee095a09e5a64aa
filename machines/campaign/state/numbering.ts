import { z } from 'zod';
import type { Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { withoutNumber } from '../../core/words.js';

export const numberingSchema = z.array(
  z.strictObject({
    stem: z.string().describe("What its members' ids have before their numbers."),
    name: z.string().describe('What their names have before them.'),
    last: z.int().describe('The highest number that has been given out.'),
  }),
);
export type Numbering = z.output<typeof numberingSchema>[number];

declare module '../../core/state.js' {
  interface State {
    /** How each group was numbered, the latest last. It outlives the members. No seat is shown it. */
    numbering?: Numbering[];
  }
}

/** The state must not grow with the campaign's age. */
const MOST_GROUPS = 200;

export const numberingOf = ({ numbering }: State, stem: string): Numbering | undefined =>
  numbering?.find((group) => group.stem === stem);

/** Notes the number of a newcomer who is one of a group, such as `gnoll-3`. */
export function withNumberGiven(state: State, { id, name, group }: Sheet): State {
  const [, stem, number] = /^(.+)-(\d{1,6})$/.exec(id) ?? [];
  if (group === undefined || stem === undefined) return state;
  const earlier = numberingOf(state, stem);
  const last = Math.max(Number(number), earlier?.last ?? 0);
  const others = state.numbering?.filter((other) => other !== earlier) ?? [];
  const latest = { stem, name: withoutNumber(name), last };
  return { ...state, numbering: [...others.slice(1 - MOST_GROUPS), latest] };
}
