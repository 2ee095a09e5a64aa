import type { Action } from 'tablelog/client';

/** An action with a key that lasts. Its id changes with every revision of its flow. */
export interface Offer extends Action {
  key: string;
}

/** Revising or withdrawing also ends the wait, but agreeing to the GM's terms is what a seat is asked first. */
function isSecondThought({ type, flow }: Action, actions: readonly Action[]): boolean {
  return (
    (type === 'combat.revise' || type === 'combat.withdraw') &&
    actions.some((other) => other.type === 'combat.commit' && other.flow === flow && other.waiting)
  );
}

/** Those that the table waits on come first. */
export function offersOf(actions: readonly Action[]): Offer[] {
  const seen = new Map<string, number>();
  const offers = actions.map((action) => {
    const name = JSON.stringify([action.type, action.flow, action.character, action.title]);
    const twins = seen.get(name) ?? 0;
    seen.set(name, twins + 1);
    const waiting = action.waiting && !isSecondThought(action, actions);
    return { ...action, waiting, key: `${name}${twins}` };
  });
  return [...offers.filter(({ waiting }) => waiting), ...offers.filter(({ waiting }) => !waiting)];
}

/** A track is resolved one intent at a time, as its story is told. A Council is dealt with whole. */
const standsForAll = ({ several, type }: Action): boolean => several === true && type !== 'combat.resolve';

/** It comes after whatever could still be done at this step. */
const movesOn = ({ type }: Action): boolean => type.endsWith('.advance');

/** What the table waits on, with one form in place of many where there is one, and all the rest. */
export function splitOffers(offers: readonly Offer[]): { due: Offer[]; rest: Offer[] } {
  const inPlaceOf = (offer: Offer): Offer => {
    const alike = offers.filter(({ type, flow }) => type === offer.type && flow === offer.flow);
    const areMany = alike.filter(({ waiting }) => waiting).length > 1;
    return (areMany ? alike.find(standsForAll) : undefined) ?? offer;
  };
  const due = [...new Set(offers.filter(({ waiting }) => waiting).map(inPlaceOf))];
  due.sort((a, b) => Number(movesOn(a)) - Number(movesOn(b)));
  return { due, rest: offers.filter((offer) => !due.includes(offer)) };
}

export function byType(offers: readonly Offer[]): [string, Offer[]][] {
  const types = new Set(offers.map(({ type }) => type));
  return [...types].map((type) => [type, offers.filter((offer) => offer.type === type)]);
}
