import type { Action } from 'tablelog/client';
import { habitsOf } from '../../board/habits';
import type { Thing } from '../../board/parts/taps';
import { fieldsOf } from '../../ui/values';

/** An action with a key that lasts. Its id changes whenever its meaning does. */
export interface Offer extends Action {
  key: string;
}

/** In the server's order, which has the obvious one first. */
export function offersOf(actions: readonly Action[]): Offer[] {
  const seen = new Map<string, number>();
  return actions.map((action) => {
    const name = JSON.stringify([action.type, action.flow, action.character, action.title]);
    const twins = seen.get(name) ?? 0;
    seen.set(name, twins + 1);
    return { ...action, key: `${name}${twins}` };
  });
}

/** What one flow waits for from this seat: the obvious thing, and what would do instead. */
export interface Turn {
  lead: Offer;
  others: Offer[];
}

function turnOf(offers: Offer[]): Turn[] {
  const [first] = offers;
  if (!first) return [];
  const lead = offers.find(({ type }) => type === habitsOf(first.type).yieldsTo) ?? first;
  return [{ lead, others: offers.filter((offer) => offer !== lead) }];
}

export function splitOffers(offers: readonly Offer[]): { turns: Turn[]; suggested: Offer[]; rest: Offer[] } {
  const waiting = offers.filter((offer) => offer.waiting);
  const doesForMany = ({ several, type, flow }: Offer): boolean =>
    several === true && waiting.some((other) => other.type === type && other.flow === flow);
  const due = offers.filter((offer) => offer.waiting || doesForMany(offer));
  const turns = [...Map.groupBy(due, ({ flow }) => flow).values()].flatMap(turnOf);
  const suggested = offers.filter((offer) => offer.suggested && !offer.waiting);
  return {
    turns,
    suggested,
    rest: offers.filter((offer) => !due.includes(offer) && !suggested.includes(offer)),
  };
}

/** A character's spells come before the moves that anyone can make. */
export function ownFirst(offers: readonly Offer[]): Offer[] {
  const isSpell = ({ group, type }: Offer): number => Number(group === 'Spells' || type.endsWith('.cast'));
  return offers.toSorted((a, b) => isSpell(b) - isSpell(a));
}

export const isAbout = (offer: Offer, thing: Thing): boolean =>
  Object.entries(thing).every(([field, id]) => fieldsOf(offer)[field] === id);

export function byType(offers: readonly Offer[]): [string, Offer[]][] {
  const types = new Set(offers.map(({ type }) => type));
  return [...types].map((type) => [type, offers.filter((offer) => offer.type === type)]);
}
