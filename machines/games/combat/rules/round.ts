import { roundEnded } from '../core/common/periods.js';
import type { Moment } from '../core/game.js';
import { notNow, type Verdict } from '../core/refusal.js';
import { GMS_ONLY } from '../core/seat.js';
import type { Table } from '../core/table.js';
import { titled } from '../core/words.js';
import { roundCarried, roundOpened, sceneRead, trackOpened } from './events/round.js';
import type { Fight, Intent, Track } from './flow.js';
import { isAgreed, now, openMainIntents, topOf, trackIndex } from './intents.js';
import { applyOngoing, lapseUnpaid } from './ongoing.js';
import { whatItLacks } from './order.js';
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
  return notNow(`${step} ${waiting.slice(0, 5).map(whatItLacks).join(' ')}`);
}

/** An empty track is passed through. */
export function refuseTrack(moment: Moment, fight: Fight, { track }: { track: Track }): Verdict {
  const isEmpty = openMainIntents(fight).every((intent) => intent.track !== track);
  return refuseUnfinished(moment, fight) ?? (isEmpty ? notNow(`Nothing is ${titled(track)}.`) : undefined);
}

export type Focus = Track | 'clash' | 'reaction' | 'move';

/** What the table is busy with while it resolves. The last thing to interrupt comes first. */
export function focusOf(fight: Fight): Focus | undefined {
  const top = topOf(fight);
  if (fight.collision) return 'clash';
  if (top?.move !== undefined) return 'move';
  return top?.reaction ? 'reaction' : fight.track;
}

export function closeCouncil(table: Table): void {
  table.record(sceneRead, {});
}

export function openTrack(table: Table, _fight: Fight, { track }: { track: Track }): void {
  table.record(trackOpened, { track });
}

export function carryForward(table: Table, fight: Fight): void {
  table.record(roundCarried, { round: fight.round });
  table.record(roundEnded, { characters: Object.keys(fight.combatants).sort() }, GMS_ONLY);
  applyOngoing(table, fight);
  dropOrphans(table, now(table, fight));
}

export function openNextRound(table: Table, fight: Fight): void {
  lapseUnpaid(table, fight);
  table.record(roundOpened, { round: fight.round + 1 });
}
