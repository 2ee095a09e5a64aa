import { dataOf } from '../../../machines/analysis/story/telling.js';
import { historyRewound } from '../../../machines/campaign/commands/rewind.js';
import { inherit } from '../../../machines/campaign/commands/inherit.js';
import { seedRevealed, sessionEnded, sessionOpened } from '../../../machines/common/periods.js';
import { diceRolled } from '../../../machines/core/dice.js';
import { moveRolled } from '../../../machines/games/moves/rules/events.js';
import { MAX_SIDES } from '../dice/die.js';
import { ExportFault } from '../export/export-fault.js';
import type { Link } from '../export/read-export.js';
import type { DatedEvent } from '../chain.js';
import { DiceMode } from './dice-mode.js';
import { type Cast, checkResult, resultIn } from './results.js';
import { SessionTurns } from './session-turns.js';
import { AuditedSession, type Unchecked } from './sessions.js';

export interface DiceReport {
  recomputed: number;
  unchecked: Unchecked[];
}

type Rolled = ReturnType<typeof diceRolled.data.parse>;

/** Follows the sessions and dice of a log, link by link, and throws an `ExportFault` at a false one. */
export class DiceAudit {
  private readonly report: DiceReport = { recomputed: 0, unchecked: [] };
  private readonly turns = new SessionTurns();
  private readonly mode = new DiceMode();
  /** The seq at which a session's end must be followed by its secret seed. */
  private revealDue?: number;
  private session?: AuditedSession;
  /** A throw has one result, and a move's has one more for each late amendment. */
  private untold?: Cast;
  /** The session's throws for moves, by the seq that each followed, which is where its amendment goes back to. */
  private readonly moveThrows = new Map<number, Cast | undefined>();
  private amended?: { firstSeq: number; cast?: Cast };
  private lastDie = { firstSeq: 0, seq: 0, index: -1 };
  private lastHidden = 0;

  hear(link: Link): void {
    this.turns.hear(link);
    if (!link.entry) {
      this.lastHidden = link.seq;
      return;
    }
    const { event } = link.entry;
    this.followSessions(link, event);
    this.mode.hear(link, event);

    const rolled = dataOf(diceRolled, event);
    if (rolled) this.noteRoll(link, event, rolled);
    const rewound = dataOf(historyRewound, event);
    if (rewound?.kind === 'amendment')
      this.amended = { firstSeq: event.command.firstSeq, cast: this.moveThrows.get(rewound.to) };
    const result = resultIn(event.data);
    if (result) checkResult(link, result, this.takeThrow(event));
  }

  finish(): DiceReport {
    this.settleSession();
    return this.report;
  }

  /** Other dice may have fallen since an amended roll's: plain ones, or those for an amount in its cost. */
  private takeThrow({ type, command: { firstSeq } }: DatedEvent): Cast | undefined {
    const { untold, amended } = this;
    this.untold = undefined;
    if (type !== moveRolled.type) return untold;
    this.amended = undefined;
    if (amended?.firstSeq === firstSeq) return amended.cast;
    if (!this.moveThrows.has(firstSeq - 1)) this.moveThrows.set(firstSeq - 1, untold);
    return untold;
  }

  private followSessions(link: Link, event: DatedEvent): void {
    const opened = dataOf(sessionOpened, event);
    if (opened) {
      this.settleSession();
      this.moveThrows.clear();
      this.session = new AuditedSession(opened.number, {
        open: opened.seedHash,
        secret: opened.secretSeedHash,
      });
    }

    const ended = dataOf(sessionEnded, event);
    if (ended) {
      const session = this.sessionAt(link);
      if (ended.seed !== undefined) session.reveal(link, 'open', ended.seed);
      else if (event.command.type !== inherit.type)
        throw new ExportFault(link, 'The session ends without its seed, and not by a fork or an import.');
      session.ended = true;
      if (ended.seed !== undefined) this.revealDue = link.seq + 1;
    }

    const revealed = dataOf(seedRevealed, event);
    if (revealed) this.sessionAt(link).reveal(link, 'secret', revealed.secretSeed);
    else if (link.seq === this.revealDue)
      throw new ExportFault(link, `The session has ended, so this must be its ${seedRevealed.type}.`);
  }

  private noteRoll(link: Link, event: DatedEvent, { source, seed, dice }: Rolled): void {
    const session = this.sessionAt(link);
    if (dice.some(({ sides, value }) => value < 1 || value > sides || sides > MAX_SIDES))
      throw new ExportFault(link, 'No such die could show that face.');
    this.untold = {
      dice: dice.map(({ value }) => value),
      sides: dice.map(({ sides }) => sides),
      source,
    };
    if (source === 'entered') {
      session.entered.push(link.seq);
      return;
    }

    const due = event.audience ? 'secret' : 'open';
    if (seed !== due) throw new ExportFault(link, `This roll must come from the ${due} seed.`);
    const { firstSeq } = event.command;
    const counted = dice.map((die) => ({ ...die, index: this.count(link, firstSeq, die.index) }));
    session.rolls.push({ line: link.line, seq: link.seq, seed, firstSeq, dice: counted });
  }

  /** A server that could skip an index could pick a face. Only a hidden roll leaves a gap. */
  private count(link: Link, firstSeq: number, index: number | undefined): number {
    const last = this.lastDie.firstSeq === firstSeq ? this.lastDie : { seq: firstSeq, index: -1 };
    const due = last.index + 1;
    if (index === undefined || index < due || (index > due && this.lastHidden <= last.seq))
      throw new ExportFault(link, `The command's next server die must have the index ${due}.`);
    this.lastDie = { firstSeq, seq: link.seq, index };
    return index;
  }

  private sessionAt(link: Link): AuditedSession {
    if (!this.session) throw new ExportFault(link, 'No session has opened yet.');
    return this.session;
  }

  private settleSession(): void {
    const settled = this.session?.settle();
    this.report.recomputed += settled?.recomputed ?? 0;
    this.report.unchecked.push(...(settled?.unchecked ?? []));
  }
}
