import assert from 'node:assert/strict';
import type { Decision } from '../../machines/campaign/decide.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { stateFor } from '../../machines/campaign/view.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import { intentRevealed } from '../../machines/games/combat/events/planning.js';
import { own } from '../../machines/core/records.js';
import { Refusal } from '../../machines/core/refusal.js';
import { maySee, type Seat } from '../../machines/core/seat.js';
import { type Fields, itemsOf } from './bot.js';
import { type Campaign, rules } from './campaign.js';
import type { Sheet } from './casts.js';

/** Every game starts with it. */
export const SECRET_CLOCK = { id: 'glimmerdoom', name: 'Nethervane', segments: 4, secret: true };

/**
 * What one game keeps from its players: the cast's characters while they are hidden, the true names of veiled ones,
 * secret intents, a secret clock, and whispers.
 */
export class Secrets {
  private hidden: Sheet[];
  /** Those whose veil has never been lifted. */
  private veiled: Sheet[];
  private readonly intentIds = new Set<string>();
  private readonly intentTexts = new Set<string>();
  private clock = [SECRET_CLOCK];
  /** By its text, the seats that may know of each whisper. */
  private readonly whispers = new Map<string, (seat: Seat) => boolean>();
  private marks = 0;

  constructor(private readonly cast: Sheet[]) {
    this.hidden = cast.filter((sheet) => sheet.hidden);
    this.veiled = cast.filter((sheet) => sheet.veiled);
  }

  /** The command, with the id and the words of any secret intent or whisper in it made unlike all other words. */
  marked(command: Fields, writer: Seat): Fields {
    const { to } = command;
    if (command.type === 'note.add' && Array.isArray(to)) {
      const text = this.newWord(new Set());
      this.whispers.set(
        text,
        (seat) => seat.id === writer.id || seat.characters.some((id) => to.includes(id)),
      );
      return { ...command, text };
    }
    // A copy that keeps the name of a secret character is the GM's own disclosure.
    if (command.type === 'character.add') return { name: 'A copy', ...command };
    const items = itemsOf(command.intents);
    const mark = (item: Fields): Fields => {
      if (command.type === 'combat.declare' && item.secret === true)
        return { ...item, intent: this.newWord(this.intentIds), text: this.newWord(this.intentTexts) };
      const rewords = item.text !== undefined && this.intentIds.has(String(item.intent));
      return rewords ? { ...item, text: this.newWord(this.intentTexts) } : item;
    };
    return items ? { ...command, intents: items.map(mark) } : mark(command);
  }

  checkDecision({ state, events }: Decision): void {
    for (const event of events.filter(({ type }) => type === intentRevealed.type)) {
      const { intent, text } = intentRevealed.data.parse(event.data);
      this.intentIds.delete(intent);
      this.intentTexts.delete(text);
    }
    this.clock = this.clock.filter(({ id }) => own(state.clocks, id)?.secret ?? true);
    this.veiled = this.veiled.filter(({ id }) => !own(state.characters, id) || state.characters[id]!.veiled);
    const seats = Object.values(state.seats);
    const before = this.hidden;
    const after = this.cast.filter(
      (sheet) => own(state.characters, sheet.id)?.hidden ?? before.includes(sheet),
    );
    // Hiding and revealing are both seen to happen.
    this.hidden = after.filter((sheet) => before.includes(sheet));
    for (const seat of seats) {
      // An erasure repeats an old event to those who can read that, though a hearer may have been hidden since.
      const seen = events.filter((event) => maySee(seat, event.audience) && event.type !== 'history.erased');
      this.checkShown(seat, 'events', [seen, seen.map(sentenceOf)]);
    }
    this.hidden = after;
    for (const seat of seats) {
      this.checkShown(seat, 'state', stateFor(seat, state));
      this.checkShown(seat, 'waiting list', waitingFor(rules, state, seat));
    }
  }

  checkShown(seat: Seat, what: string, shown: unknown): void {
    if (seat.role === 'gm') return;
    const text = JSON.stringify(shown).toLowerCase();
    const names = [...this.hiddenFrom(seat), ...this.veiled, ...this.clock].map(({ name }) => name);
    const unheard = [...this.whispers].flatMap(([word, hears]) => (hears(seat) ? [] : word));
    for (const word of [...this.idsKeptFrom(seat), ...names, ...this.intentTexts, ...unheard]) {
      const at = text.indexOf(word.toLowerCase());
      if (at < 0) continue;
      assert.fail(
        `"${word}" shows in the ${what} of ${seat.id}: ${text.slice(Math.max(0, at - 300), at + 100)}`,
      );
    }
  }

  /** A player who guesses a secret id must get the answer that a wrong guess gets. */
  checkGuess(campaign: Campaign, seat: Seat, command: Fields): void {
    this.compareGuesses(campaign, seat, command);
    const secret = [...this.intentIds].at(-1);
    // An id that is taken cannot be given to a new intent, whoever holds it.
    const namesNew = command.type === 'combat.declare' || command.type === 'combat.react';
    const field = namesNew ? 'against' : 'intent';
    if (secret && field in command) this.compareGuesses(campaign, seat, { ...command, [field]: secret });
  }

  private compareGuesses(campaign: Campaign, seat: Seat, command: Fields): void {
    const json = JSON.stringify(command);
    const guessed = this.idsKeptFrom(seat).filter((id) => json.includes(`"${id}"`));
    const answerTo = (right: string | undefined): string => {
      const misspelt = (id: string): string => `${id.slice(0, -1)}0`;
      const sent = guessed.reduce(
        (text, id) => (id === right ? text : text.replaceAll(`"${id}"`, `"${misspelt(id)}"`)),
        json,
      );
      const ruling = campaign.decide(seat, JSON.parse(sent));
      if (!(ruling instanceof Refusal)) return 'accepted';
      const answer = `${ruling.code}: ${ruling.detail}`;
      return right === undefined ? answer : answer.replaceAll(right, misspelt(right));
    };
    if (guessed.length === 0) return;
    const wrong = answerTo(undefined);
    this.checkShown(seat, 'refusal', wrong);
    for (const id of guessed) assert.equal(answerTo(id), wrong);
  }

  private newWord(kept: Set<string>): string {
    const word = `hush${++this.marks}word`;
    kept.add(word);
    return word;
  }

  private hiddenFrom(seat: Seat): Sheet[] {
    return this.hidden.filter(({ id }) => !seat.characters.includes(id));
  }

  private idsKeptFrom(seat: Seat): string[] {
    return seat.role === 'gm'
      ? []
      : [...[...this.hiddenFrom(seat), ...this.clock].map(({ id }) => id), ...this.intentIds];
  }
}
