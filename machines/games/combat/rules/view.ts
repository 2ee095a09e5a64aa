import { keepWhere, mapValues, own } from '../../../core/records.js';
import { remembered } from '../../../core/remembered.js';
import type { Seat } from '../../../core/seat.js';
import { knowsOf, type Roster } from '../../../core/sheet.js';
import { seesThrough } from '../../../core/veil.js';
import type { Fight, Intent } from '../state/flow.js';
import { sees } from '../state/intents.js';

/** Most commands change one intent, and the others are then the same objects as before. */
const intentsFor = remembered((roster: Roster) =>
  remembered((seat: Seat) =>
    remembered(({ effects, eachRound, defences, absent, ...intent }: Intent): Intent => {
      const isKnown = (character: string): boolean => knowsOf(seat, roster, character);
      return {
        ...intent,
        members: intent.members?.filter(isKnown),
        targets: intent.targets.filter(isKnown),
        planned: seesThrough(seat, own(roster.characters, intent.character)) ? intent.planned : undefined,
      };
    }),
  ),
);

/** The fight without secret intents, hidden combatants, the numbers and moves of veiled ones, or the harm that the GM has written down. */
export function fightFor(roster: Roster, { guards, ...fight }: Fight, seat: Seat): Fight {
  const isKnown = (character: string): boolean => knowsOf(seat, roster, character);
  const isShown = (thing: { secret: boolean; character?: string } | undefined): boolean =>
    !!thing && sees({ state: roster, seat }, thing);
  const isShownId = (id: string): boolean => isShown(own(fight.intents, id));
  const shownPlaces = (places: string[][]): string[][] =>
    places.map((place) => place.filter(isShownId)).filter(({ length }) => length > 0);

  const withoutSecrets = intentsFor(roster)(seat);
  const shownIntents = (intents: Fight['intents']): Fight['intents'] => {
    const isThere = (id: string): boolean => isShown(own(intents, id));
    return mapValues(keepWhere(intents, isShown), (whole): Intent => {
      const intent = withoutSecrets(whole);
      if (intent.after.length === 0 && !intent.tooLate && intent.against === undefined) return intent;
      return {
        ...intent,
        after: intent.after.filter(isThere),
        tooLate: intent.tooLate?.filter(isThere),
        against: [intent.against ?? []].flat().find(isThere),
      };
    });
  };

  const { collision } = fight;
  const isVeiled = (character = ''): boolean => !seesThrough(seat, own(roster.characters, character));
  const sides = (collision?.sides ?? [])
    .filter(({ intent }) => isShownId(intent))
    .map((side) =>
      isVeiled(own(fight.intents, side.intent)?.character) ? { ...side, total: undefined } : side,
    );
  const shownCombatants = (all: Fight['combatants']): Fight['combatants'] =>
    mapValues(
      keepWhere(all, (_combatant, id) => isKnown(id)),
      (combatant, id) => (isVeiled(id) ? { ...combatant, reactionSlots: 0 } : combatant),
    );
  return {
    ...fight,
    combatants: shownCombatants(fight.combatants),
    departed: shownCombatants(fight.departed),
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
    ongoing: mapValues(keepWhere(fight.ongoing, isShown), ({ effects, absent, ...ongoing }) => ({
      ...ongoing,
      targets: [],
    })),
  };
}
