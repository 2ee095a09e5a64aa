import { moverOf } from '../../../common/hosting.js';
import { roundEnded } from '../../../common/periods.js';
import { isKind } from '../../../core/flow.js';
import type { Moment } from '../../../core/game.js';
import { advance, runOn, takes } from '../../../core/machine.js';
import { own } from '../../../core/records.js';
import { notNow, type Verdict } from '../../../core/refusal.js';
import { GMS_ONLY } from '../../../core/seat.js';
import type { Table } from '../../../core/table.js';
import { titled } from '../../../core/words.js';
import { roundCarried, roundOpened, sceneRead, trackOpened } from '../events/round.js';
import type { Fight, Intent, Track } from '../state/flow.js';
import { intentsOf, isAgreed, now, openMainIntents, topOf, trackIndex } from '../state/intents.js';
import { howItStands } from '../state/lifecycle.js';
import { lapseDefences } from './guards.js';
import { applyOngoing, lapseUnpaid } from './ongoing.js';
import { dropOrphans } from './resolution.js';

/** What keeps the round from moving on: anything not agreed, and anything open in the running track. */
export function holdingUp(fight: Fight): Intent[] {
  return openMainIntents(fight).filter(
    (intent) =>
      intent.status === 'declared' ||
      intent.status === 'assessed' ||
      trackIndex(intent.track) <= trackIndex(fight.track),
  );
}

export function refuseUnfinished(_moment: Moment, fight: Fight): Verdict {
  const waiting = holdingUp(fight);
  if (waiting.length === 0) return undefined;
  const step =
    fight.track && waiting.some(isAgreed)
      ? `The ${titled(fight.track)} track is not finished.`
      : 'Not all is agreed.';
  return notNow(`${step} ${waiting.slice(0, 5).map(howItStands).join(' ')}`);
}

/** An empty track is passed through. */
export function refuseTrack(moment: Moment, fight: Fight, { track }: { track: Track }): Verdict {
  const isEmpty = openMainIntents(fight).every((intent) => intent.track !== track);
  return refuseUnfinished(moment, fight) ?? (isEmpty ? notNow(`Nothing is ${titled(track)}.`) : undefined);
}

export type Focus = Track | 'clash' | 'reaction' | 'move' | 'carried';

/** What the table is busy with while it resolves. The last thing to interrupt comes first. */
export function focusOf(fight: Fight): Focus {
  const top = topOf(fight);
  if (fight.collision) return 'clash';
  if (top?.move !== undefined) return 'move';
  return top?.reaction ? 'reaction' : (fight.track ?? 'carried');
}

export function closeCouncil(table: Table): void {
  table.record(sceneRead, {});
}

export function openTrack(table: Table, _fight: Fight, { track }: { track: Track }): void {
  table.record(trackOpened, { track });
}

export function carryForward(table: Table, fight: Fight): void {
  lapseDefences(table, fight);
  table.record(roundCarried, { round: fight.round });
  table.record(roundEnded, { characters: Object.keys(fight.combatants).sort() }, GMS_ONLY);
  applyOngoing(table, now(table, fight));
  dropOrphans(table, now(table, fight));
}

/** A move that is under way goes on by itself, and takes its intent's effects along. */
export function endFight(table: Table, fight: Fight): void {
  lapseDefences(table, fight);
  for (const { move, effects } of intentsOf(fight))
    if (move !== undefined && effects) moverOf(table).handOver(table, move, effects);
}

export function openNextRound(table: Table, fight: Fight): void {
  lapseDefences(table, fight);
  lapseUnpaid(table, fight);
  table.record(roundOpened, { round: fight.round + 1 });
}

/** Takes the steps that need nobody, and goes on to the next track if the GM has asked for that. */
export function goOn(table: Table, id: string): void {
  runOn(table, id);
  const fight = own(table.state.flows, id);
  if (!isKind(fight, 'combat') || !fight.autoAdvance) return;
  if (fight.track === undefined && fight.step !== 'readTheScene') return;
  // It is refused, and so does nothing, while anything is not agreed, or is left in the track.
  if (takes(table, fight, 'combat.advance')) advance(table, id, 'combat.advance');
}

/** For a listener. A command of the fight takes the machine's steps itself, once it has done. */
export function goOnUnlessBusy(table: Table, { id }: Fight): void {
  if (table.flowId !== id) goOn(table, id);
}
