import type { Moment, Reading } from '../../../core/game.js';
import { own } from '../../../core/records.js';
import { notNow, type Verdict } from '../../../core/refusal.js';
import { remembered } from '../../../core/remembered.js';
import { STAND_IN_GM } from '../../../core/seat.js';
import type { State } from '../../../core/state.js';
import { titled } from '../../../core/words.js';
import type { Fight, Intent } from '../state/flow.js';
import { called, intentOf, openMainIntents, sideOf, topOf, trackIndex } from '../state/intents.js';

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

/** The order within a fight's running track, worked out only as far as it is asked for. */
class TrackOrder {
  private readonly open: Intent[];
  private readonly first: Intent[];
  private readonly aheadOf = remembered((later: Intent) =>
    this.open.filter((other) => this.precedes(other, later)),
  );

  constructor(
    private readonly state: State,
    private readonly fight: Fight,
    track: Intent['track'],
  ) {
    this.open = openMainIntents(fight).filter((intent) => intent.track === track);
    this.first = this.open.filter((intent) => !this.open.some((other) => this.precedes(other, intent)));
  }

  /** An intent that must come before this one. Dice can close a circle, and then the GM picks the order within it. */
  blockerOf(intent: Intent): Intent | undefined {
    const next = (id: string): string[] => this.aheadOf(intentOf(this.fight, id)).map((other) => other.id);
    return (
      this.first.find((other) => this.precedes(other, intent)) ??
      this.aheadOf(intent).find((other) => !leadsBack(other.id, intent.id, next))
    );
  }

  /** The open intents in an order in which they could be resolved, as far as each is `wanted`. */
  sequence(wanted: (intent: Intent) => boolean): Intent[] {
    const taken = new Set<Intent>();
    const left = this.open.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0)).filter(wanted);
    for (let before = -1; before < taken.size && taken.size < left.length;) {
      before = taken.size;
      for (const intent of left)
        if (this.aheadOf(intent).every((other) => taken.has(other))) taken.add(intent);
    }
    return [...taken];
  }

  /** By a dependency, its side's order, or a clash. */
  private precedes(earlier: Intent, later: Intent): boolean {
    return (
      later.after.includes(earlier.id) ||
      orderedAhead(this.state, earlier, later) ||
      placedAhead(this.fight, earlier, later)
    );
  }
}

const ordersIn = remembered<State, (fight: Fight) => Map<unknown, TrackOrder>>(() =>
  remembered(() => new Map<unknown, TrackOrder>()),
);

export function orderOf(state: State, fight: Fight, track: Intent['track']): TrackOrder {
  const orders = ordersIn(state)(fight);
  const order = orders.get(track) ?? new TrackOrder(state, fight, track);
  orders.set(track, order);
  return order;
}

/** Whether it is this intent's turn. What its own stage allows is the lifecycle's to say. */
export function refuseOutOfTurn(moment: Moment, fight: Fight, intent: Intent): Verdict {
  const top = topOf(fight);
  if (top && top.id !== intent.id) {
    const why = fight.stack.includes(intent.id) ? 'is paused' : 'must wait';
    return notNow(`"${intent.id}" ${why} until ${called(moment, top)} is resolved.`);
  }
  if (top) return undefined;
  if (fight.track === undefined) return notNow(`"${intent.id}" must wait until the round is resolved.`);
  if (trackIndex(intent.track) > trackIndex(fight.track)) {
    const track = titled(intent.track ?? '');
    return notNow(`"${intent.id}" is ${track}. Finish the ${titled(fight.track)} track, and advance to it.`);
  }
  const ahead = orderOf(moment.state, fight, intent.track).blockerOf(intent);
  return (
    ahead && notNow(`"${intent.id}" comes after ${called(moment, ahead)}, which must be resolved first.`)
  );
}

export const isDue = ({ rules, state }: Reading, fight: Fight, intent: Intent): boolean =>
  !refuseOutOfTurn({ rules, state, seat: STAND_IN_GM }, fight, intent);
