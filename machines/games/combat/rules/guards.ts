import { defenceUnused } from '../../../common/attack-events.js';
import {
  type Attack,
  type Blow,
  blowsAt,
  isEmpty,
  landAttack,
  meansIll,
  namedBy,
} from '../../../common/attack.js';
import type { Raised } from '../../../common/defence.js';
import type { Host } from '../../../common/hosting.js';
import { isAtFoe } from '../../../common/likely-foe.js';
import { flowsOf, isKind } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { inFlow } from '../../../core/machine.js';
import { own } from '../../../core/records.js';
import { remembered } from '../../../core/remembered.js';
import { GM, GMS_ONLY } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { Table } from '../../../core/table.js';
import { attackDefended, defencesFreed, defencesSpent, guardRaised } from '../events/guarding.js';
import { note } from '../events/intent-event.js';
import type { Fight, Guard, Intent, Ongoing } from '../state/flow.js';
import {
  blowsOf,
  intentOf,
  intentsOf,
  isAgreed,
  isCarrying,
  isOpen,
  isStanding,
  now,
  secrecyOf,
  sideOf,
  trackIndex,
  victimsOf,
} from '../state/intents.js';
import { upkeepDue } from './ongoing.js';

/** Whom an intent would reach. A group's blow falls away with the member who was to deal it. */
function reachOf(state: State, fight: Fight, intent: Intent): Set<string> {
  const isDealt = ({ by = intent.character }: Blow): boolean =>
    !intent.members || !!intent.lastBlow || isStanding(state, fight, by);
  const struck = blowsOf(intent)
    .filter(isDealt)
    .map(({ at }) => at);
  return new Set([...struck, ...(intent.effects?.flatMap(namedBy) ?? [])]);
}

const attacksIn = remembered((state: State) =>
  remembered((fight: Fight) => {
    const attacks = new Map<string, Intent[]>();
    const agreed = intentsOf(fight)
      .filter(isAgreed)
      .sort((a, b) => trackIndex(a.track) - trackIndex(b.track));
    for (const intent of agreed)
      for (const id of reachOf(state, fight, intent)) {
        const victim = own(state.characters, id);
        if (victim && victim.side !== sideOf(state, intent))
          attacks.set(id, [...(attacks.get(id) ?? []), intent]);
      }
    return attacks;
  }),
);

/** For each character, the agreed intents of other sides that are still to come at them, the soonest first. */
export const attacksByVictim = (state: State, fight: Fight): ReadonlyMap<string, Intent[]> =>
  attacksIn(state)(fight);

export const attacksOn = (state: State, fight: Fight, character: string): Intent[] =>
  attacksByVictim(state, fight).get(character) ?? [];

/** The GM can name the targets of a plain intent as it is resolved. A move with none is no attack. */
const isUnaimed = (intent: Intent): boolean =>
  victimsOf(intent).length === 0 && !intent.planned && intent.move === undefined;

export const mayHit = (attack: Intent, character: string): boolean =>
  isUnaimed(attack) || victimsOf(attack).includes(character);

/** At Carry it forward, the ongoing effects of other sides that land on this character once they are kept up. */
export function upkeepAt(state: State, fight: Fight, character: string): Ongoing[] {
  const sideOfOne = (id = ''): string | undefined => own(state.characters, id)?.side;
  return (isCarrying(fight) ? upkeepDue(fight) : []).filter(
    (ongoing) => ongoing.targets.includes(character) && sideOfOne(ongoing.character) !== sideOfOne(character),
  );
}

/** Whether anything agreed by another side could still turn out to be an attack on this character. */
export function mayBeAttacked(state: State, fight: Fight, character: string): boolean {
  const side = own(state.characters, character)?.side;
  const isLoose = (intent: Intent): boolean =>
    isAgreed(intent) && isUnaimed(intent) && sideOf(state, intent) !== side;
  return (
    attacksOn(state, fight, character).length + upkeepAt(state, fight, character).length > 0 ||
    (Object.hasOwn(fight.combatants, character) && intentsOf(fight).some(isLoose))
  );
}

/** The latest attack of another side that a reaction has paused. */
export function pausedAttack(state: State, fight: Fight, defender: string): Intent | undefined {
  const { side } = sheetOf(state, defender);
  return fight.stack
    .map((id) => intentOf(fight, id))
    .findLast(
      (intent) =>
        isAgreed(intent) &&
        sideOf(state, intent) !== side &&
        (isUnaimed(intent) || victimsOf(intent).length > 0),
    );
}

export function assign(table: Table, attack: Intent, { id, by, protects, defence, presumed }: Guard): void {
  note(table, attackDefended, attack, { id, by, protects, defence, presumed });
}

/** A defence goes to the attack that it names or has paused, or to the only one. Otherwise it waits for the next. */
export function raiseGuard(
  table: Table,
  fight: Fight,
  guard: Guard & { by: string },
  against: string | undefined,
): void {
  const { by, protects } = guard;
  const [only, other] = attacksOn(table.state, fight, protects);
  // While its ward is in the middle of a blow, the next attack on them may be the answer to that.
  const isStriking = fight.stack.some((id) => {
    const { character, move, reaction, targets } = intentOf(fight, id);
    return (
      character === protects && move !== undefined && !reaction && isAtFoe(table.state, protects, targets)
    );
  });
  const attack = [
    own(fight.intents, against ?? ''),
    pausedAttack(table.state, fight, by),
    (other ?? isStriking) ? undefined : only,
  ].find((intent) => intent && isOpen(intent) && mayHit(intent, protects));
  // What was said of the attack could land by itself at the round's end, so it is kept only if no other may be meant.
  table.record(guardRaised, { ...guard, presumed: only && !attack ? undefined : guard.presumed });
  if (attack) assign(table, attack, guard);
}

export interface Question {
  guard: Guard;
  attacks: Intent[];
  /** The defender, or the GM if any of the attacks is secret. */
  who: string;
}

/** The defences that could meet several attacks. Unanswered, each meets the first to land. */
export function questionsOf(state: State, fight: Fight): Question[] {
  return (fight.guards ?? []).flatMap((guard) => {
    const attacks = attacksOn(state, fight, guard.protects);
    const isSecret =
      attacks.some((attack) => secrecyOf(state, attack)) || !!own(state.characters, guard.protects)?.hidden;
    const who = isSecret ? GM : (own(state.characters, guard.by ?? '')?.id ?? GM);
    return attacks.length > 1 ? { guard, attacks, who } : [];
  });
}

/** An attack that will not land as it was leaves its defences for the next one. */
export function freeDefences(table: Table, fight: Fight, id: string): void {
  const intent = intentOf(now(table, fight), id);
  const guards = intent.defences?.map(({ presumed, ...raised }, index) => ({
    ...raised,
    id: raised.id ?? `defence-${intent.seq}-${index}`,
  }));
  if (guards) note(table, defencesFreed, intent, { guards }, GMS_ONLY);
}

/** Tells of each defence that met nothing. An attack that a defender declared, and that no intent has claimed, lands now. */
export function lapseDefences(table: Table, fight: Fight): void {
  for (const { id } of intentsOf(fight).filter(isOpen)) freeDefences(table, fight, id);
  const { guards = [] } = now(table, fight);
  for (const protects of new Set(guards.map((guard) => guard.protects)))
    table.record(defencesSpent, { protects }, GMS_ONLY);
  for (const guard of guards) {
    const { protects, by, presumed: effects } = guard;
    if (effects)
      landAttack(table, { name: 'the attack', blows: blowsAt([protects]), effects, defences: [guard] });
    else table.record(defenceUnused, { protects, by });
  }
}

/** A defence goes with its maker or its ward, since nothing would say afterwards that they were hidden. */
export function forgetDefences(table: Table, fight: Fight, character: string): void {
  const holders = [{ id: undefined, defences: fight.guards }, ...intentsOf(fight)];
  for (const { id: intent, defences = [] } of holders)
    for (const { protects, by } of defences.filter((raised) =>
      [raised.by, raised.protects].includes(character),
    )) {
      table.record(defenceUnused, { protects, by });
      table.record(defencesSpent, { protects, intent }, GMS_ONLY);
    }
}

/** An item or a spell that its owner uses meanwhile is taken for what such an intent does. */
const isInWords = ({ effects = [], lasts, planned, move }: Intent): boolean =>
  effects.length === 0 && !lasts && !planned && move === undefined;

/** Where the defences against an attack lie: on an intent of its maker's, or among the guards. */
function holdings(
  reading: Reading,
  attack: Attack,
  target: string,
): { fight: Fight; intent?: string; defences: Raised[] }[] {
  const { within, source } = attack;
  const needsNoEffects = ({ defence, presumed }: Raised): boolean => !!defence.negates || !!presumed;
  const isIts = (fight: Fight, intent: Intent): boolean =>
    within
      ? within.flow === fight.id && within.intent === intent.id
      : isOpen(intent) && intent.character === source && isInWords(intent);
  const protecting = (all: readonly Raised[] = []): Raised[] =>
    all.filter(({ protects }) => protects === target);
  const meets = (guards: Raised[]): Raised[] =>
    meansIll(reading, attack, target) && (!isEmpty(attack) || guards.some(({ presumed }) => presumed))
      ? guards
      : [];
  return flowsOf(reading.state, 'combat')
    .flatMap((fight) => [
      ...intentsOf(fight)
        .filter((intent) => isIts(fight, intent))
        .map(({ id, defences }) => ({ fight, intent: id, defences: protecting(defences) }))
        .filter(({ defences }) => !isEmpty(attack) || !!attack.unruled || defences.some(needsNoEffects)),
      {
        fight,
        defences: meets(protecting(fight.guards)),
      },
    ])
    .filter(({ defences }) => defences.length > 0);
}

export const guarding: Pick<Host, 'isThreatened' | 'isOutOfReach' | 'defencesAgainst' | 'spendDefences'> = {
  isThreatened: (state, character) =>
    flowsOf(state, 'combat').some((fight) => mayBeAttacked(state, fight, character)),

  isOutOfReach({ flows }, { within }, target) {
    const fight = own(flows, within?.flow ?? '');
    return isKind(fight, 'combat') && !!own(fight.intents, within?.intent ?? '')?.absent?.includes(target);
  },

  defencesAgainst: (reading, attack, target) =>
    holdings(reading, attack, target).flatMap(({ defences }) => defences),

  spendDefences(table, attack, protects) {
    for (const { fight, intent } of holdings(table, attack, protects))
      inFlow(table, fight, () => table.record(defencesSpent, { protects, intent }, GMS_ONLY));
  },
};
