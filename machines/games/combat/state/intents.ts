import { type Blow, blowsAt, namedBy } from '../../../common/attack.js';
import type { Choice } from '../../../core/fields.js';
import { flowOf, flowsOf } from '../../../core/flow.js';
import type { Moment } from '../../../core/game.js';
import { own } from '../../../core/records.js';
import { forbidden, notFound, notNow, Refusal, type Verdict } from '../../../core/refusal.js';
import { remembered } from '../../../core/remembered.js';
import { actsFor, type Audience, GM, GMS_ONLY, maySee, narrowed, type Seat } from '../../../core/seat.js';
import { audienceOf, type Roster, sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import { quoted, shortened, whatWouldWork } from '../../../core/words.js';
import { type Fight, type Intent, type Track, TRACKS } from './flow.js';

/** The fight as it stands after what has just been recorded. */
export function now({ state }: { state: State }, fight: Fight): Fight {
  return flowOf(state, 'combat', fight.id);
}

const inOrder = remembered((intents: Fight['intents']) =>
  Object.values(intents).sort((a, b) => a.seq - b.seq),
);

export const intentsOf = (fight: Fight): readonly Intent[] => inOrder(fight.intents);

export function intentOf(fight: Fight, id: string): Intent {
  const intent = own(fight.intents, id);
  if (!intent) throw new Error(`The fight "${fight.id}" has no intent "${id}".`);
  return intent;
}

export const isOpen = ({ status }: Intent): boolean => status !== 'resolved';
export const isAgreed = ({ status }: Intent): boolean => status === 'committed' || status === 'begun';
export const actorsOf = ({ members, character }: Intent): string[] => members ?? [character];

/** One character hits every target. A group's members each have one, whoever of them has fallen. */
export function blowsOf({ character, members, targets }: Intent): Blow[] {
  return members
    ? members.flatMap((by, index) => blowsAt(targets.slice(index % targets.length).slice(0, 1), by))
    : blowsAt(targets, character);
}

/** Whom it is aimed at: its targets, and those whom its effects name. */
export const victimsOf = ({ targets, effects = [] }: Intent): string[] => [
  ...new Set([...targets, ...effects.flatMap(namedBy)]),
];

export function fightOf(state: State, character: string): Fight | undefined {
  return flowsOf(state, 'combat').find(({ combatants }) => Object.hasOwn(combatants, character));
}

/** Whether the character has gone out of a fight in this round, and is in none. */
export const hasLeft = (state: State, character: string): boolean =>
  !fightOf(state, character) && flowsOf(state, 'combat').some(({ departed }) => own(departed, character));

/** True at Carry it forward, and while a reaction interrupts it. */
export const isCarrying = ({ step, track }: Fight): boolean =>
  step === 'carryForward' || (step === 'resolve' && track === undefined);

export function openMainIntents(fight: Fight): Intent[] {
  return intentsOf(fight).filter((intent) => isOpen(intent) && !intent.reaction);
}

const byActor = remembered((intents: Fight['intents']) => {
  const all = new Map<string, Intent[]>();
  for (const intent of inOrder(intents))
    for (const actor of actorsOf(intent)) all.set(actor, [...(all.get(actor) ?? []), intent]);
  return all;
});

/** The Main Intents and reactions that a character acts on. */
export const intentsBy = (fight: Fight, character: string): readonly Intent[] =>
  byActor(fight.intents).get(character) ?? [];

export function mainIntentsOf(fight: Fight, character: string): Intent[] {
  return intentsBy(fight, character).filter((intent) => !intent.reaction);
}

export function topOf(fight: Fight): Intent | undefined {
  return own(fight.intents, fight.stack.at(-1) ?? '');
}

export function isStanding(state: State, fight: Fight, character: string): boolean {
  return Object.hasOwn(fight.combatants, character) && !sheetOf(state, character).down;
}

export function trackIndex(track: Track | undefined): number {
  return track === undefined ? -1 : TRACKS.indexOf(track);
}

export function sideOf(state: State, { character }: Intent): string | undefined {
  return own(state.characters, character)?.side;
}

/** Who may know of an intent or an ongoing effect. */
export function secrecyOf(
  { characters }: Roster,
  { secret, character }: { secret: boolean; character?: string },
): Audience | undefined {
  return secret ? GMS_ONLY : audienceOf(own(characters, character ?? ''));
}

/** Whose action it is to deal with one. A player does not know of a secret one, even if it is their character's. */
export function doerOf({ secret, character = GM }: { secret: boolean; character?: string }): string {
  return secret ? GM : character;
}

/** Who may know of all of these intents. */
export function secrecyOfAll(state: State, fight: Fight, ids: readonly string[]): Audience | undefined {
  const audiences = ids
    .map((id) => own(fight.intents, id))
    .map((intent) => (intent ? secrecyOf(state, intent) : GMS_ONLY));
  return audiences.reduce(narrowed, undefined);
}

export function sees(
  { state, seat }: { state: Roster; seat: Seat },
  thing: { secret: boolean; character?: string },
): boolean {
  return maySee(seat, secrecyOf(state, thing));
}

export function knownIntents(moment: Moment, fight: Fight): Intent[] {
  return intentsOf(fight).filter((intent) => sees(moment, intent));
}

export function ownIntents(moment: Moment, fight: Fight): Intent[] {
  return knownIntents(moment, fight).filter(({ character }) => actsFor(moment.seat, character));
}

export const labelOf = ({ text }: Intent): string => shortened(text, 120);

export function labelsOf(fight: Fight, ids: readonly string[]): Record<string, string> {
  const named = intentsOf(fight).filter(({ id }) => ids.includes(id));
  return Object.fromEntries(named.map((intent) => [intent.id, labelOf(intent)]));
}

/** An intent as a refusal names it to this seat. */
export function called(moment: Moment, intent: Intent): string {
  return sees(moment, intent) ? `"${intent.id}"` : 'something else';
}

export function titleOf(state: State, intent: Intent): string {
  const others = actorsOf(intent).filter(
    (id) => id !== intent.character && !own(state.characters, id)?.down,
  ).length;
  const name = own(state.characters, intent.character)?.name ?? intent.character;
  return `${name}${others > 0 ? ` and ${others} more` : ''}: ${labelOf(intent)}`;
}

export function intentChoices(state: State, intents: readonly Intent[]): Choice[] {
  return intents.map((intent) => ({ id: intent.id, title: titleOf(state, intent) }));
}

/** A secret intent gets the same answer as one that never was. */
export function findIntent(moment: Moment, fight: Fight, id: string): Intent | Refusal {
  const intent = own(fight.intents, id);
  if (intent && sees(moment, intent)) return intent;
  const known = knownIntents(moment, fight).map((other) => other.id);
  return notFound(`This round has no intent ${quoted(id)}. ${whatWouldWork(id, known)}`);
}

export function findOpenIntent(moment: Moment, fight: Fight, id: string): Intent | Refusal {
  const intent = findIntent(moment, fight, id);
  return intent instanceof Refusal || isOpen(intent) ? intent : notNow(`"${id}" is resolved already.`);
}

export function refuseOthers({ seat }: Moment, intent: Intent): Verdict {
  return actsFor(seat, intent.character)
    ? undefined
    : forbidden(`"${intent.id}" is another's intent. Its player or a GM can send this.`);
}

export function findOwnIntent(moment: Moment, fight: Fight, id: string): Intent | Refusal {
  const intent = findOpenIntent(moment, fight, id);
  return intent instanceof Refusal ? intent : (refuseOthers(moment, intent) ?? intent);
}
