import { z } from 'zod';
import type { GameEvent } from '../../core/event.js';
import type { Goal, Toll } from './answer.js';

export type Change = Pick<Toll, 'character' | 'name' | 'measure' | 'resource'> & { amount: number };

const amounts = z.object({
  amount: z.int().default(1),
  change: z.int().default(0),
  resource: z.string().optional(),
  segments: z.int().optional(),
});

function measured({ type, data }: GameEvent): Omit<Change, 'character' | 'name'> | undefined {
  switch (type) {
    case 'wounds.taken':
      return { measure: 'wounds', amount: amounts.parse(data).amount };
    case 'ticks.marked':
      return { measure: 'ticks', amount: amounts.parse(data).amount };
    case 'sanity.changed':
      return { measure: 'sanity', amount: Math.max(0, -amounts.parse(data).change) };
    case 'condition.marked':
      return { measure: 'conditions', amount: 1 };
    case 'resource.changed': {
      const { resource, change } = amounts.parse(data);
      return { measure: change < 0 ? 'lost' : 'gained', resource, amount: Math.abs(change) };
    }
    default:
      return undefined;
  }
}

/** What an event cost or gave somebody, if anything. */
export function changeIn(event: GameEvent): Change | undefined {
  const [who] = event.characters ?? [];
  const change = measured(event);
  return who && change && { character: who.id, name: who.name, ...change };
}

const GLYPH_SEGMENTS = 4;

export function goalReachedIn({ type, data }: GameEvent): Goal | undefined {
  if (type === 'pattern.mastered') return 'spell';
  if (type === 'project.finished') return 'project';
  return type === 'glyph.studied' && amounts.parse(data).segments === GLYPH_SEGMENTS ? 'glyph' : undefined;
}

/** The effects that work towards a goal. */
export const ADVANCING = ['mark-spell-clock', 'study', 'write-formula', 'mark-glyph-clock', 'progress'];
