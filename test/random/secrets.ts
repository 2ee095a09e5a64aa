import assert from 'node:assert/strict';
import type { Decision } from '../../machines/campaign/decide.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { stateFor } from '../../machines/campaign/view.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import { own } from '../../machines/core/records.js';
import { Refusal } from '../../machines/core/refusal.js';
import { maySee, type Seat } from '../../machines/core/seat.js';
import { type Campaign, rules } from './campaign.js';
import type { Sheet } from './casts.js';

/** The hidden characters of one game, each until the GM first shows them. */
export class Secrets {
  private hidden: Sheet[];

  constructor(sheets: Sheet[]) {
    this.hidden = sheets.filter((sheet) => sheet.hidden);
  }

  checkDecision({ state, events }: Decision): void {
    this.hidden = this.hidden.filter(({ id }) => own(state.characters, id)?.hidden !== false);
    for (const seat of Object.values(state.seats)) {
      const seen = events.filter((event) => maySee(seat, event.audience));
      this.checkShown(seat, 'events', [seen, seen.map(sentenceOf)]);
      this.checkShown(seat, 'state', stateFor(seat, state));
      this.checkShown(seat, 'waiting list', waitingFor(rules, state, seat));
    }
  }

  checkShown(seat: Seat, what: string, shown: unknown): void {
    const text = JSON.stringify(shown).toLowerCase();
    for (const word of this.keptFrom(seat).flatMap(({ id, name }) => [id, name])) {
      const at = text.indexOf(word.toLowerCase());
      assert.ok(
        at < 0,
        `"${word}" shows in the ${what} of ${seat.id}: ${text.slice(Math.max(0, at - 300), at + 100)}`,
      );
    }
  }

  /** A player who guesses a hidden id must get the answer that a wrong guess gets. */
  checkGuess(campaign: Campaign, seat: Seat, command: unknown): void {
    const json = JSON.stringify(command);
    for (const { id } of this.keptFrom(seat).filter((sheet) => json.includes(`"${sheet.id}"`))) {
      const answerTo = (guess: string): string => {
        const ruling = campaign.decide(seat, JSON.parse(json.replaceAll(`"${id}"`, `"${guess}"`)));
        return ruling instanceof Refusal
          ? `${ruling.code}: ${ruling.detail}`.replaceAll(guess, '?')
          : 'accepted';
      };
      const wrong = answerTo(`${id.slice(0, -1)}0`);
      this.checkShown(seat, 'refusal', wrong);
      assert.equal(answerTo(id), wrong);
    }
  }

  private keptFrom(seat: Seat): Sheet[] {
    return seat.role === 'gm' ? [] : this.hidden.filter(({ id }) => !seat.characters.includes(id));
  }
}
