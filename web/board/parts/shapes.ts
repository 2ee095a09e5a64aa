import type { State } from 'tablelog/client';

export type Sheet = State['characters'][string];
export type Mark = Sheet['conditions'][number];
export type Flow = State['flows'][string];

/** An id may be `constructor`, which every object seems to have. */
export function entryOf<T>(record: Readonly<Record<string, T>> | undefined, id: string): T | undefined {
  return record && Object.hasOwn(record, id) ? record[id] : undefined;
}

/** From the oldest to the newest. */
export const flowsOf = ({ flows }: State): Flow[] => Object.values(flows).toSorted((a, b) => a.seq - b.seq);
