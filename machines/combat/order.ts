import type { Moment } from '../core/game.js';
import { own } from '../core/records.js';
import { notNow, type Verdict } from '../core/refusal.js';
import type { State } from '../core/state.js';
import { titled } from '../core/words.js';
import type { Fight, Intent } from './flow.js';
import { called, isAgreed, openMainIntents, sideOf, topOf, trackIndex } from './intents.js';

function placedAhead(fight: Fight, first: Intent, second: Intent): boolean {
  return fight.collisions.some(({ places }) => {
    const [a, b] = [first, second].map(({ id }) => places.findIndex((place) => place.includes(id)));
    return a !== undefined && b !== undefined && a >= 0 && a < b;
  });
}

function orderedAhead(state: State, first: Intent, second: Intent): boolean {
  if (first.rank === undefined || second.rank === undefined) return false;
  return first.rank < second.rank && sideOf(state, first) === sideOf(state, second);
}

/** Whether following `next` from one id ever comes to another. */
export function leadsBack(from: string, to: string, next: (id: string) => readonly string[]): boolean {
  const reached = new Set(next(from));
  for (const id of reached) for (const further of next(id)) reached.add(further);
  return reached.has(to);
}

export const dependenciesIn =
  (fight: Fight) =>
  (id: string): readonly string[] =>
    own(fight.intents, id)?.after ?? [];

/**
 * The open intents of its track that come first: by a dependency, its side's order, or a clash.
 * Dice can close a circle of these, and then the GM picks the order within it.
 */
function aheadOf(state: State, fight: Fight, intent: Intent): Intent[] {
  const track = openMainIntents(fight).filter((other) => other.track === intent.track);
  const directlyAhead = (later: Intent): Intent[] =>
    track.filter(
      (other) =>
        later.after.includes(other.id) ||
        orderedAhead(state, other, later) ||
        placedAhead(fight, other, later),
    );
  const next = (id: string): string[] =>
    track
      .filter((other) => other.id === id)
      .flatMap(directlyAhead)
      .map((other) => other.id);
  return directlyAhead(intent).filter((other) => !leadsBack(other.id, intent.id, next));
}

export function whatItLacks({ id, status, reaction }: Intent): string {
  if (status === 'impossible') return `"${id}" is no longer possible: its owner must pivot or withdraw it.`;
  if (status === 'assessed')
    return `"${id}" is not agreed: its owner, or the GM for them, must commit, revise or withdraw.`;
  if (status === 'declared')
    return `"${id}" waits for the GM to ${reaction ? 'allow or deny' : 'assess'} it.`;
  return `"${id}" is not resolved.`;
}

/** Whether it is this intent's turn to be begun or resolved. */
export function refuseOutOfTurn(moment: Moment, fight: Fight, intent: Intent): Verdict {
  const top = topOf(fight);
  if (top && top.id !== intent.id) {
    const why = fight.stack.includes(intent.id) ? 'is paused' : 'must wait';
    return notNow(`"${intent.id}" ${why} until ${called(moment, top)} is resolved.`);
  }
  if (!isAgreed(intent)) return notNow(whatItLacks(intent));
  if (intent.revisit)
    return notNow(`"${intent.id}" is channelled work, and its owner was hit. The GM must revisit it first.`);
  if (top) return undefined;
  if (trackIndex(intent.track) > trackIndex(fight.track)) {
    const track = titled(intent.track ?? '');
    return notNow(
      `"${intent.id}" is ${track}. Finish the ${titled(fight.track ?? '')} track, and advance to it.`,
    );
  }
  const [ahead] = aheadOf(moment.state, fight, intent);
  return (
    ahead && notNow(`"${intent.id}" comes after ${called(moment, ahead)}, which must be resolved first.`)
  );
}
