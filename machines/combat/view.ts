import { keepWhere, mapValues, own } from '../core/records.js';
import type { Seat } from '../core/seat.js';
import { knowsOf } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Fight, Intent } from './flow.js';
import { sees } from './intents.js';

/** The fight without secret intents, hidden combatants, or the harm that the GM has written down. */
export function fightFor(state: State, fight: Fight, seat: Seat): Fight {
  const isKnown = (character: string): boolean => knowsOf(seat, state, character);
  const isShown = (thing: { secret: boolean; character?: string } | undefined): boolean =>
    !!thing && sees({ state, seat }, thing);
  const isShownId = (id: string): boolean => isShown(own(fight.intents, id));
  const shownPlaces = (places: string[][]): string[][] =>
    places.map((place) => place.filter(isShownId)).filter(({ length }) => length > 0);

  const shownIntents = (intents: Fight['intents']): Fight['intents'] => {
    const isThere = (id: string): boolean => isShown(own(intents, id));
    return mapValues(keepWhere(intents, isShown), ({ effects, eachRound, defences, ...intent }): Intent => ({
      ...intent,
      members: intent.members?.filter(isKnown),
      targets: intent.targets.filter(isKnown),
      after: intent.after.filter(isThere),
      tooLate: intent.tooLate?.filter(isThere),
      against: [intent.against ?? []].flat().find(isThere),
    }));
  };

  const { collision } = fight;
  const sides = collision?.sides.filter(({ intent }) => isShownId(intent)) ?? [];
  return {
    ...fight,
    combatants: keepWhere(fight.combatants, (_combatant, id) => isKnown(id)),
    departed: keepWhere(fight.departed, (_combatant, id) => isKnown(id)),
    intents: shownIntents(fight.intents),
    lastRound: shownIntents(fight.lastRound),
    stack: fight.stack.filter(isShownId),
    collision:
      collision && sides.length > 0
        ? { kind: collision.kind, sides, places: collision.places && shownPlaces(collision.places) }
        : undefined,
    collisions: fight.collisions
      .map(({ kind, places }) => ({ kind, places: shownPlaces(places) }))
      .filter(({ places }) => places.flat().length > 1),
    ongoing: mapValues(keepWhere(fight.ongoing, isShown), ({ effects, ...ongoing }) => ({
      ...ongoing,
      targets: [],
    })),
  };
}
