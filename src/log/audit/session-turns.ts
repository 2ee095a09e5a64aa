import { dataOf } from '../../../machines/analysis/story/telling.js';
import { seedRevealed, sessionEnded, sessionOpened } from '../../../machines/common/periods.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { ExportFault } from '../export/export-fault.js';
import type { Link } from '../export/read-export.js';

/** Sessions count from 1, and one is open after every command. Or a server could swap a seed for another. */
export class SessionTurns {
  private number = 0;
  private open = false;
  private commandEnd = 0;

  hear(link: Link): void {
    if (link.entry) this.follow(link, link.entry.event);
    if (link.seq === this.commandEnd && !this.open)
      throw new ExportFault(link, 'The command ends with no session open.');
  }

  private follow(link: Link, event: GameEvent): void {
    this.commandEnd = event.command.lastSeq;

    const opened = dataOf(sessionOpened, event);
    if (opened) {
      if (this.open || opened.number !== this.number + 1)
        throw new ExportFault(link, `Session ${opened.number} opens, but not at the end of the one before.`);
      this.number = opened.number;
      this.open = true;
    }

    const ended = dataOf(sessionEnded, event);
    if (ended) {
      if (!this.open || ended.number !== this.number)
        throw new ExportFault(link, `Session ${ended.number} ends, but it is not the open one.`);
      this.open = false;
    }

    const revealed = dataOf(seedRevealed, event);
    if (revealed && (this.open || revealed.number !== this.number))
      throw new ExportFault(link, `Session ${revealed.number}'s seed is revealed, but not at its end.`);
  }
}
