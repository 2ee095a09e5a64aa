import { applyEffects, demandEffects } from '../core/apply-effects.js';
import { type Defence, softened } from '../core/defence.js';
import type { Effect } from '../core/effect.js';
import type { Settlement } from '../core/host.js';
import { sortedValues } from '../core/records.js';
import type { Verdict } from '../core/refusal.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { note } from './events/intent-event.js';
import { intentResolved, nextCued } from './events/resolving.js';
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

/** One that the GM ruled simultaneous with what has just felled its owner still happens. */
function strikesAsItFalls(fight: Fight, { id }: Intent): boolean {
  const level = fight.collisions.flatMap(({ kind, places }) =>
    kind === 'clash' ? places.filter((place) => place.includes(id)) : [],
  );
  return intentsOf(fight).some(
    (other) => other.id !== id && !isOpen(other) && level.flat().includes(other.id),
  );
}

function actingOn(state: State, fight: Fight, intent: Intent): string[] {
  const present = actorsOf(intent).filter((actor) => Object.hasOwn(fight.combatants, actor));
  const carriesOn = intent.move !== undefined || strikesAsItFalls(fight, intent);
  return carriesOn ? present : present.filter((actor) => isStanding(state, fight, actor));
}

interface Blow {
  actor: string;
  target: string;
}

/** One character hits every target. A group's members take the targets in turn, one each. */
function blowsOf({ members, targets }: Intent, actors: readonly string[]): Blow[] {
  if (!members) return actors.flatMap((actor) => targets.map((target) => ({ actor, target })));
  return actors.flatMap((actor, index) =>
    targets.filter((_target, at) => at === index % targets.length).map((target) => ({ actor, target })),
  );
}

/** A defence meets one blow. With several on one target, the defences are shared out among them. */
function defencesAgainst(blow: Blow, blows: readonly Blow[], { defences = [] }: Intent): Defence[] {
  const onTarget = blows.filter(({ target }) => target === blow.target);
  const raised = defences.filter(({ protects }) => protects === blow.target);
  return raised
    .filter((_defence, index) => onTarget[index % onTarget.length] === blow)
    .map(({ defence }) => defence);
}

function land(table: Table, intent: Intent, actors: readonly string[]): void {
  const { effects = [], character, targets } = intent;
  const reason = labelOf(intent);
  const isBlow = (effect: Effect): boolean =>
    effect.to === undefined && table.rules.effects.get(effect.type)?.on === 'character';
  const blows = blowsOf(intent, actors);
  for (const blow of blows) {
    const attack = effects
      .filter(isBlow)
      .map((effect) => (effect.type === 'damage' ? { from: blow.actor, ...effect } : effect));
    const defences = defencesAgainst(blow, blows, intent);
    const left = defences.reduce((rest, defence) => softened(table.state, rest, defence), attack);
    const victim = defences.findLast(({ takenBy }) => takenBy)?.takenBy ?? blow.target;
    applyEffects(table, left, { reason, to: [victim], scope: () => ({ actor: blow.actor, target: victim }) });
  }
  const others = effects.filter((effect) => !isBlow(effect));
  applyEffects(table, others, { reason, scope: () => ({ actor: character, target: targets }) });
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

/** Drops what nobody is left to do or keep up. */
export function dropOrphans(table: Table, fight: Fight): void {
  for (const intent of intentsOf(fight).filter((other) => isOpen(other) || other.outcome === 'continued')) {
    if (actingOn(table.state, fight, intent).length === 0) drop(table, intent, 'Nobody is left to do it');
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
    if (outcome === 'done') land(table, intent, actors);
    if (outcome === 'done' && intent.lasts) {
      const { character, secret, targets, eachRound: effects } = intent;
      beginOngoing(table, fight, { ...intent.lasts, character, secret, targets, effects });
    }
    table.within({ flow: fight }, () => dropOrphans(table, now(table, fight)));
    cue(table, now(table, fight));
    return undefined;
  });
}
