import type { EventKind, GameEvent } from './event.js';

/** How much bots that play safe mind something: they weigh `most` first, and `least` last. */
export const DREADS = ['most', 'less', 'least'] as const;

interface Named {
  id: string;
  title: string;
  /** Its place in a report, lowest first. */
  row: number;
  dread?: (typeof DREADS)[number];
}

interface Amount {
  amount: number;
  resource?: string;
}

/** Something that play costs or gives a character, which a simulation adds up. */
export interface Measure extends Named {
  countIn(event: GameEvent): Amount | undefined;
}

export function measureOf<Data>(
  kind: EventKind<Data>,
  named: Named,
  count: (data: Data) => Amount | undefined,
): Measure {
  return {
    ...named,
    countIn: ({ type, data }) => (type === kind.type ? count(kind.data.parse(data)) : undefined),
  };
}

/** Something that a character makes a move for again and again, which a simulation times. */
export interface Goal {
  id: string;
  /** As it follows the character's name. */
  title: string;
  /** The effects that work towards it. */
  effects: readonly string[];
  isReachedIn(event: GameEvent): boolean;
}
