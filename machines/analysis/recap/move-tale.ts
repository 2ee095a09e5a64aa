import { sentenceOf } from '../../campaign/sentence.js';
import type { GameEvent } from '../../core/event.js';
import { listed, stopped } from '../../core/words.js';
import { moveBanded, moveChosen, moveNarrated, moveRolled } from '../../games/moves/rules/events.js';
import { type MoveFlow, targetsOf } from '../../games/moves/rules/flow.js';
import { dataOf } from '../story/telling.js';
import { marked } from './formats.js';
import { type Highlight, openingOf } from './highlight.js';

interface Answer {
  hard: boolean;
  text: string;
}

/** A move in one line: who tried what, how it went, and what the GM made of it. */
export class MoveTale {
  private readonly answers: Answer[] = [];
  private readonly choices: string[] = [];
  private attempt?: { deed: string; words?: string };
  private band?: string;
  private secret = false;
  private happened = false;
  private inAFight = false;

  /** Notes what is being tried, from the move as the reader sees it. */
  watch(move: MoveFlow, nameOf: (character: string) => string | undefined, inAFight: boolean): void {
    const targets = listed(targetsOf(move).flatMap((id) => nameOf(id) ?? []));
    const deed = `${nameOf(move.character) ?? 'Someone'} ${move.deed}${targets && ` on ${targets}`}`;
    this.attempt = { deed, words: move.text };
    this.inAFight ||= inAFight;
  }

  hear(event: GameEvent): void {
    const narrated = dataOf(moveNarrated, event);
    const chosen = dataOf(moveChosen, event);
    this.band = dataOf(moveRolled, event)?.bandName ?? this.band;
    if (narrated) this.answers.push({ hard: narrated.hardMove, text: narrated.text });
    if (chosen) this.choices.push(sentenceOf(event));
    for (const { values } of chosen?.character === undefined ? (chosen?.options ?? []) : [])
      if (typeof values.text === 'string') this.answers.push({ hard: false, text: values.text });
    if (!narrated && !chosen && event.type !== moveBanded.type) return;
    this.happened = true;
    this.secret ||= event.audience !== undefined;
  }

  highlight(): Highlight | undefined {
    const { attempt, answers, inAFight } = this;
    const hard = answers.some((answer) => answer.hard);
    if (!this.happened || (answers.length === 0 && (inAFight || !attempt))) return undefined;
    const short = this.line(openingOf, answers.length === 0, []);
    const long = this.line(stopped, true, hard || inAFight ? [] : this.choices);
    if (hard) return { kind: 'turn', short, long, minor: true };
    if (answers.length > 0 && !inAFight) return { kind: 'words', short, long };
    return { kind: 'colour', short, long, minor: inAFight || attempt?.words === undefined };
  }

  private line(quote: (text: string) => string, withWords: boolean, choices: readonly string[]): string {
    const { deed, words } = this.attempt ?? {};
    const said = withWords && words !== undefined ? ` ("${quote(words).replace(/\.$/, '')}")` : '';
    const sentences = [
      ...(deed === undefined ? [] : [`${deed}${said}${this.band ? `: ${this.band}` : ''}.`]),
      ...choices.filter((choice) => this.answers.every(({ text }) => !choice.includes(text))),
      ...this.answers.map(({ hard, text }) => `${hard ? 'Hard Move' : 'The GM says'}: ${quote(text)}`),
    ];
    return marked(sentences.join(' '), this.secret);
  }
}
