import type { State } from 'tablelog/client';

export type Sheet = State['characters'][string];
export type Mark = Sheet['conditions'][number];
export type Mage = NonNullable<Sheet['mage']>;
export type Colour = Mage['hand'][number];
export type Place = NonNullable<State['places']>[string];

export type Flow = State['flows'][string];
export type Move = Extract<Flow, { kind: 'move' }>;
export type Battle = Extract<Flow, { kind: 'essence' }>;
export type Fight = Extract<Flow, { kind: 'combat' }>;
export type Intent = Fight['intents'][string];
export type Effect = NonNullable<Intent['cost']>[number];

/** An id may be `constructor`, which every object seems to have. */
export function entryOf<T>(record: Readonly<Record<string, T>> | undefined, id: string): T | undefined {
  return record && Object.hasOwn(record, id) ? record[id] : undefined;
}
