import { sentenceOf } from '../../campaign/sentence.js';
import type { GameEvent } from '../../core/event.js';
import { isRecord, own } from '../../core/records.js';
import { listed } from '../../core/words.js';
import { intentDeclared, intentRevealed, intentRevised } from '../../games/combat/events/planning.js';
import { intentResolved } from '../../games/combat/events/resolving.js';
import { moveBanded, moveDeclared, moveRolled, moveTargeted } from '../../games/moves/rules/events.js';
import { subjectOf } from '../story/aims.js';
import { dataOf } from '../story/telling.js';
import { marked } from './formats.js';

export interface Sentence {
  text: string;
  secret: boolean;
  /** Who it is about, if it could be said of several at once. */
  names?: string[];
  /** A later sentence has said the same. */
  dropped?: boolean;
}

/** By what is said of one character, what is said of several. */
const OF_SEVERAL: Record<string, string> = {
  'joins the fight.': 'join the fight.',
  'is out of the fight.': 'are out of the fight.',
  'enters the story.': 'enter the story.',
  'enters the story, unseen.': 'enter the story, unseen.',
  'comes into view.': 'come into view.',
  'leaves the story.': 'leave the story.',
  'leaves the field.': 'leave the field.',
  'rests.': 'rest.',
};

/** Turns a session's events into sentences that say each thing once. */
export class Repeats {
  /** By move or intent, the sentences that only announce it. */
  private readonly announced = new Map<string, Sentence[]>();
  private readonly aimed = new Map<string, Sentence>();
  private readonly rolled = new Set<string>();
  private readonly bandTexts = new Set<string>();

  /** Adds what an event tells to the last of these lines. */
  tell(event: GameEvent, lines: readonly Sentence[][]): void {
    const line = lines.at(-1) ?? [];
    const sentence = {
      text: withoutKnownReason(this.withoutToldRoll(event), line),
      secret: event.audience !== undefined,
    };
    const subject = subjectOf(event);
    if (isAnnouncement(event)) {
      const earlier = event.type === intentDeclared.type ? [] : (this.announced.get(subject) ?? []);
      this.announced.set(subject, [...earlier, sentence]);
    }
    if (isResult(event)) for (const earlier of this.announced.get(subject) ?? []) earlier.dropped = true;
    if (event.type === moveTargeted.type) this.aimed.set(subject, sentence);

    if (!this.isKnown(event) && !line.some(({ text }) => text === sentence.text))
      add(sentence, event, line, lines.findLast(({ length }) => length > 0) ?? []);
    dropEchoedChoice(event, line);
    if (event.type === moveRolled.type) this.noteRoll(subject, line);
  }

  /** An intent's ending need not name the roll that has just been told. */
  private withoutToldRoll(event: GameEvent): GameEvent {
    const { move, ...ending } = dataOf(intentResolved, event) ?? {};
    return move && this.rolled.has(`${move.flowSeq}`) ? { ...event, data: ending } : event;
  }

  /** The target is told with the roll, now that the declaration is not. */
  private noteRoll(subject: string, line: Sentence[]): void {
    this.rolled.add(subject);
    const aim = this.aimed.get(subject);
    if (!aim || aim.dropped || !this.announced.has(subject)) return;
    line.push({ ...aim });
    aim.dropped = true;
  }

  /** A pack's words for a band are told once, and an intent that was only a move ends with that move's roll. */
  private isKnown(event: GameEvent): boolean {
    const band = dataOf(moveBanded, event);
    if (band) {
      const isKnown = this.bandTexts.has(band.text) && this.rolled.has(subjectOf(event));
      this.bandTexts.add(band.text);
      return isKnown;
    }
    const ending = dataOf(intentResolved, event);
    if (!ending?.move || !this.rolled.has(`${ending.move.flowSeq}`)) return false;
    const { label, move, outcome, foiled, text, paid, strain } = ending;
    const isPlain =
      (outcome === 'done' || outcome === 'failed') && !foiled && !text && !strain && paid.length === 0;
    return isPlain && label === move.name;
  }
}

/** It says nothing that its result will not. */
function isAnnouncement(event: GameEvent): boolean {
  const move = dataOf(moveDeclared, event);
  if (move) return move.text === undefined;
  const intent =
    dataOf(intentDeclared, event) ?? dataOf(intentRevised, event) ?? dataOf(intentRevealed, event);
  return intent !== undefined && intent.movement === undefined;
}

/** An intent's result repeats its words, unless they were too many. */
function isResult(event: GameEvent): boolean {
  return event.type === moveRolled.type || dataOf(intentResolved, event)?.label.endsWith('…') === false;
}

function reasonOf({ data }: GameEvent): string | undefined {
  return isRecord(data) && typeof data.reason === 'string' ? data.reason : undefined;
}

function withoutKnownReason(event: GameEvent, line: readonly Sentence[]): string {
  const sentence = sentenceOf(event);
  const reason = reasonOf(event);
  if (reason === undefined || !sentence.endsWith(` (${reason}).`)) return sentence;
  const isKnown = line.some(({ text }) => text.includes(`"${reason}"`) || text.includes(`(${reason})`));
  return isKnown ? `${sentence.slice(0, -` (${reason}).`.length)}.` : sentence;
}

/** 'Ada chooses "Take +1 Forward"' is needless before "Ada takes +1 Forward", which left out that reason as a repeat. */
function dropEchoedChoice(event: GameEvent, line: readonly Sentence[]): void {
  const reason = reasonOf(event);
  if (reason === undefined || event.audience || sentenceOf(event).includes(`(${reason})`)) return;
  for (const earlier of line) earlier.dropped ||= earlier.text.endsWith(` chooses "${reason}".`);
}

/** Adds a sentence to a line, or only its name to one of the latest that says the same of others. */
function add(
  sentence: Sentence,
  { characters: [first] = [] }: GameEvent,
  line: Sentence[],
  latest: readonly Sentence[],
): void {
  const name = first?.name ?? '';
  const plural = own(OF_SEVERAL, sentence.text.slice(name.length + 1));
  const alike = latest.find(
    ({ names, text, secret }) =>
      names &&
      secret === sentence.secret &&
      [sentence.text.slice(name.length), plural].some((end) => end && text.endsWith(end)),
  );
  if (plural === undefined || !alike?.names) {
    line.push(Object.assign(sentence, plural && { names: [name] }));
    return;
  }
  alike.names.push(name);
  alike.text = `${listed(alike.names)} ${plural}`;
}

export function lineText(line: readonly Sentence[]): string {
  return line
    .filter(({ dropped }) => !dropped)
    .map(({ text, secret }) => marked(text, secret))
    .join(' ');
}
