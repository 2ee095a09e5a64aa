import { type Attack, outlookOf } from '../../../common/attack.js';
import { landHit, type Payload, withPayload } from '../../../common/hit.js';
import { moverOf, type Settlement } from '../../../common/hosting.js';
import { applyEffects, demandEffects, refuseEffects } from '../../../core/apply-effects.js';
import { kindOf } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { own, sortedValues } from '../../../core/records.js';
import type { Verdict } from '../../../core/refusal.js';
import type { Table } from '../../../core/table.js';
import { note } from '../events/intent-event.js';
import { intentHandedOn, intentResolved, lastBlowKept, nextCued } from '../events/resolving.js';
import type { Fight, Intent, Outcome } from '../state/flow.js';
import {
  actorsOf,
  blowsOf,
  intentsOf,
  isOpen,
  isStanding,
  labelOf,
  now,
  openMainIntents,
  secrecyOf,
  topOf,
} from '../state/intents.js';
import { freeDefences } from './guards.js';
import { beginOngoing, endOngoing } from './ongoing.js';

/** A move that has closed counts too: the fight is about to hear how it ended. */
function isRolled(reading: Reading, { move }: Intent): boolean {
  if (move === undefined) return false;
  return !own(reading.state.flows, move) || moverOf(reading).hasRolled(reading.state, move);
}

/** Who can still carry an intent out. Dice that have fallen, and a simultaneous blow, outlast their owner's fall. */
function actingOn(reading: Reading, fight: Fight, intent: Intent): string[] {
  const present = actorsOf(intent).filter((actor) => Object.hasOwn(fight.combatants, actor));
  const carriesOn = intent.lastBlow ?? isRolled(reading, intent);
  return carriesOn ? present : present.filter((actor) => isStanding(reading.state, fight, actor));
}

function areSimultaneous({ collisions }: Fight, a: Intent, b: Intent): boolean {
  const places = collisions.flatMap(({ kind, places: all }) => (kind === 'clash' ? all : []));
  return a.id !== b.id && places.some((place) => place.includes(a.id) && place.includes(b.id));
}

/** Closes the move that was to resolve an intent, unless its dice have fallen. */
export function callOffMove(table: Table, intent: Intent): void {
  const flow = own(table.state.flows, intent.move ?? '');
  if (flow && !isRolled(table, intent)) kindOf(table.rules, flow).release(table, flow, intent.character);
}

/** Says what the table waits on, as far as everyone may know. */
function cue(table: Table, fight: Fight): void {
  const top = topOf(fight);
  const coming = top ? [top] : openMainIntents(fight).filter(({ track }) => track === fight.track);
  const intents = coming
    .filter((intent) => !secrecyOf(table.state, intent))
    .map((intent) => ({
      intent: intent.id,
      label: labelOf(intent),
      owner: intent.members ? undefined : own(table.state.characters, intent.character)?.name,
    }));
  table.record(nextCued, { next: intents.length === 0 ? 'gm' : top ? 'resumes' : 'intents', intents });
}

export function drop(table: Table, fight: Fight, intent: Intent, text?: string): void {
  note(table, intentResolved, intent, { outcome: 'dropped', text, paid: [] });
  freeDefences(table, fight, intent.id);
}

/** Drops what nobody is left to do or keep up, after the intent that `felled` them, if one did. */
export function dropOrphans(table: Table, fight: Fight, felled?: Intent): void {
  for (const intent of intentsOf(fight).filter((other) => isOpen(other) || other.outcome === 'continued')) {
    const actors = actingOn(table, fight, intent);
    const [heir] = actors;
    if (heir !== undefined) {
      if (!actors.includes(intent.character)) note(table, intentHandedOn, intent, { heir });
    } else if (felled && !intent.lastBlow && isOpen(intent) && areSimultaneous(fight, felled, intent)) {
      note(table, lastBlowKept, intent, {});
    } else {
      callOffMove(table, intent);
      drop(table, fight, intent, 'Nobody is left to do it');
    }
  }
  for (const ongoing of sortedValues(fight.ongoing)) {
    const { upkeep, character = '' } = ongoing;
    if (upkeep && !isStanding(table.state, fight, character))
      endOngoing(table, ongoing, 'nobody is left to keep it up');
  }
}

function attackOf(fight: Fight, intent: Intent, actors: readonly string[]): Attack {
  const { id, character, effects = [], lasts, defences = [] } = intent;
  // One with no targets is at whoever has said that it is coming at them.
  const targets =
    intent.targets.length > 0
      ? intent.targets
      : defences.filter(({ presumed }) => presumed).map(({ protects }) => protects);
  return {
    name: labelOf(intent),
    source: character,
    blows: blowsOf({ ...intent, targets }).filter(({ by = character }) => actors.includes(by)),
    effects,
    leaves: lasts !== undefined,
    within: { flow: fight.id, intent: id },
  };
}

export interface Ending extends Payload {
  outcome: Outcome;
  text?: string;
  /** The move that settled it. */
  move?: Settlement['move'];
}

export function refuseUnpayable(reading: Reading, fight: Fight, intent: Intent, outcome: Outcome): Verdict {
  const isPaid = outcome === 'failed' || (outcome === 'done' && (intent.rounds ?? 1) === 1);
  return isPaid && intent.cost
    ? refuseEffects(reading, intent.cost, { to: actingOn(reading, fight, intent), path: ['cost'] })
    : undefined;
}

function foilOf(reading: Reading, attack: Attack): 'negated' | 'no target' | undefined {
  const { stopped, courses, absent } = outlookOf(reading, attack);
  if (stopped) return 'negated';
  return courses.length === 0 && absent.length > 0 ? 'no target' : undefined;
}

function achieve(table: Table, fight: Fight, intent: Intent, attack: Attack, payload: Payload): void {
  const { marked, stopped } = landHit(table, attack, payload);
  const { lasts, character, secret, eachRound: effects, targets } = intent;
  if (lasts && !stopped && (marked.length > 0 || targets.length === 0))
    beginOngoing(table, fight, { ...lasts, character, secret, targets: marked, effects });
}

/** Ends an intent: what happened, what it cost, what it did, and what comes next. */
export function resolve(
  table: Table,
  fight: Fight,
  intent: Intent,
  { outcome: asked, text, move, ...payload }: Ending,
): Verdict {
  const outcome = asked === 'done' && (intent.rounds ?? 1) > 1 ? 'continued' : asked;
  const attempted = outcome === 'done' || outcome === 'failed';
  const paid = attempted ? (intent.cost ?? []) : [];
  const actors = actingOn(table, fight, intent);
  const attack = attackOf(fight, intent, actors);
  return table.before(secrecyOf(table.state, intent), () => {
    const foiled = outcome === 'done' ? foilOf(table, withPayload(table, attack, payload)) : undefined;
    note(table, intentResolved, intent, {
      outcome,
      foiled,
      text,
      paid,
      strain: attempted ? intent.strain : undefined,
      move:
        move && own(table.state.characters, intent.character)?.veiled ? { ...move, total: undefined } : move,
    });
    const cause = { reason: labelOf(intent), to: actors, path: ['cost'] };
    // Dice have fallen, so it is too late to refuse. That the cost could be paid was checked before them.
    if (move) applyEffects(table, paid, cause);
    const refusal = move ? undefined : demandEffects(table, paid, cause);
    if (refusal) return refusal;
    if (outcome === 'done') achieve(table, fight, intent, attack, payload);
    freeDefences(table, fight, intent.id);
    table.within({ flow: fight }, () => dropOrphans(table, now(table, fight), intent));
    cue(table, now(table, fight));
    return undefined;
  });
}
