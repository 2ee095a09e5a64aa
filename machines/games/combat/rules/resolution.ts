import { demandEffects } from '../core/apply-effects.js';
import { isKind, kindOf } from '../core/flow.js';
import type { Settlement } from '../core/host.js';
import { own, sortedValues } from '../core/records.js';
import type { Verdict } from '../core/refusal.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { land } from './blows.js';
import { note } from './events/intent-event.js';
import { intentHandedOn, intentResolved, lastBlowKept, nextCued } from './events/resolving.js';
import type { Fight, Intent, Outcome } from './flow.js';
import {
  actorsOf,
  intentsOf,
  isOpen,
  isStanding,
  labelOf,
  now,
  openMainIntents,
  secrecyOf,
  topOf,
} from './intents.js';
import { beginOngoing, endOngoing } from './ongoing.js';

function isRolled({ flows }: State, { move = '' }: Intent): boolean {
  const flow = own(flows, move);
  return isKind(flow, 'move') && flow.roll !== undefined;
}

/** Who can still carry an intent out. Dice that have fallen, and a simultaneous blow, outlast their owner's fall. */
function actingOn(state: State, fight: Fight, intent: Intent): string[] {
  const present = actorsOf(intent).filter((actor) => Object.hasOwn(fight.combatants, actor));
  const carriesOn = intent.lastBlow ?? isRolled(state, intent);
  return carriesOn ? present : present.filter((actor) => isStanding(state, fight, actor));
}

function areSimultaneous({ collisions }: Fight, a: Intent, b: Intent): boolean {
  const places = collisions.flatMap(({ kind, places: all }) => (kind === 'clash' ? all : []));
  return a.id !== b.id && places.some((place) => place.includes(a.id) && place.includes(b.id));
}

/** Closes the move that was to resolve an intent, unless its dice have fallen. */
export function callOffMove(table: Table, intent: Intent): void {
  const flow = own(table.state.flows, intent.move ?? '');
  if (flow && !isRolled(table.state, intent))
    kindOf(table.rules, flow).release(table, flow, intent.character);
}

/** Says what the table waits on, as far as everyone may know. */
function cue(table: Table, fight: Fight): void {
  const top = topOf(fight);
  const coming = top ? [top] : openMainIntents(fight).filter(({ track }) => track === fight.track);
  const intents = coming
    .filter((intent) => !secrecyOf(table.state, intent))
    .map((intent) => ({ intent: intent.id, label: labelOf(intent) }));
  table.record(nextCued, { next: intents.length === 0 ? 'gm' : top ? 'resumes' : 'intents', intents });
}

export function drop(table: Table, intent: Intent, text?: string): void {
  note(table, intentResolved, intent, { outcome: 'dropped', text, paid: [] });
}

/** Drops what nobody is left to do or keep up, after the intent that `felled` them, if one did. */
export function dropOrphans(table: Table, fight: Fight, felled?: Intent): void {
  for (const intent of intentsOf(fight).filter((other) => isOpen(other) || other.outcome === 'continued')) {
    const actors = actingOn(table.state, fight, intent);
    const [heir] = actors;
    if (heir !== undefined) {
      if (!actors.includes(intent.character)) note(table, intentHandedOn, intent, { heir });
    } else if (felled && !intent.lastBlow && isOpen(intent) && areSimultaneous(fight, felled, intent)) {
      note(table, lastBlowKept, intent, {});
    } else {
      callOffMove(table, intent);
      drop(table, intent, 'Nobody is left to do it');
    }
  }
  for (const ongoing of sortedValues(fight.ongoing)) {
    const { upkeep, character = '' } = ongoing;
    if (upkeep && !isStanding(table.state, fight, character))
      endOngoing(table, ongoing, 'nobody is left to keep it up');
  }
}

export interface Ending {
  outcome: Outcome;
  text?: string;
  /** The move that settled it, whose cost replaces the intent's own. */
  move?: Settlement['move'];
}

/** Ends an intent: what happened, what it cost, what it did, and what comes next. */
export function resolve(
  table: Table,
  fight: Fight,
  intent: Intent,
  { outcome: asked, text, move }: Ending,
): Verdict {
  const outcome = asked === 'done' && (intent.rounds ?? 1) > 1 ? 'continued' : asked;
  const attempted = outcome === 'done' || outcome === 'failed';
  const paid = attempted && !move ? (intent.cost ?? []) : [];
  const actors = actingOn(table.state, fight, intent);
  return table.before(secrecyOf(table.state, intent), () => {
    note(table, intentResolved, intent, {
      outcome,
      text,
      paid,
      strain: attempted ? intent.strain : undefined,
      move,
    });
    const refusal = demandEffects(table, paid, { reason: labelOf(intent), to: actors, path: ['cost'] });
    if (refusal) return refusal;
    const reached = outcome === 'done' ? land(table, intent, actors) : [];
    const warded = reached.length === 0 && intent.targets.length > 0;
    if (outcome === 'done' && intent.lasts && !warded) {
      const { character, secret, eachRound: effects } = intent;
      beginOngoing(table, fight, { ...intent.lasts, character, secret, targets: reached, effects });
    }
    table.within({ flow: fight }, () => dropOrphans(table, now(table, fight), intent));
    cue(table, now(table, fight));
    return undefined;
  });
}
