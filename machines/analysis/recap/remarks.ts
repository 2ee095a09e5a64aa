import { sentenceOf } from '../../campaign/sentence.js';
import type { GameEvent } from '../../core/event.js';
import { isRecord, own } from '../../core/records.js';
import type { State } from '../../core/state.js';
import { stopped } from '../../core/words.js';
import { intentResolved } from '../../games/combat/events/resolving.js';
import { dataOf, isTurningPoint, isWorthRetelling, tellingOf } from '../story/telling.js';
import { marked } from './formats.js';
import { type Highlight, openingOf } from './highlight.js';

/** What a brief recap may say of an event that is in no move's line, and no fight's. */
export function remarkOn(event: GameEvent, { seats }: State, inAFight: boolean): Highlight | undefined {
  const secret = event.audience !== undefined;
  if (event.type === 'note.added') return noteOf(event, own(seats, event.seat));
  if (isTurningPoint(event)) return { kind: 'turn', short: marked(sentenceOf(event), secret) };
  const ending = dataOf(intentResolved, event);
  const isNarrated = ending?.text !== undefined && ending.outcome !== 'dropped';
  if (!isNarrated && (inAFight || !isColourful(event))) return undefined;
  const sentence = sentenceOf(event);
  return {
    kind: 'colour',
    short: marked(openingOf(sentence), secret),
    long: marked(sentence, secret),
    minor: true,
  };
}

/** A spell, plain dice, or something that the GM did by hand and gave a reason for. */
function isColourful(event: GameEvent): boolean {
  const hasReason = isRecord(event.data) && event.data.reason !== undefined;
  if (['dice.roll', 'gm.apply', 'clock.tick'].includes(event.command.type))
    return hasReason && isWorthRetelling(event);
  return event.command.type.endsWith('.cast') && tellingOf(event) === 'headline';
}

function noteOf(event: GameEvent, writer?: State['seats'][string]): Highlight | undefined {
  const { text, to } = isRecord(event.data) ? event.data : {};
  if (typeof text !== 'string' || text === '') return undefined;
  const secret = event.audience !== undefined;
  const isGms = writer?.role === 'gm';
  const words = to ? sentenceOf(event) : isGms ? text : `${writer?.name ?? 'A player'} notes: ${text}`;
  return {
    kind: isGms ? 'words' : 'colour',
    short: marked(openingOf(words), secret),
    long: marked(stopped(words), secret),
    minor: secret,
  };
}
