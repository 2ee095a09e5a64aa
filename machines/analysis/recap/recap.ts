import { historyRewound } from '../../campaign/history/rewind.js';
import type { Rulebook } from '../../campaign/rulebook.js';
import { stateFor } from '../../campaign/view.js';
import type { GameEvent } from '../../core/event.js';
import { own } from '../../core/records.js';
import { maySee, type Seat } from '../../core/seat.js';
import type { Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import type { PlayedCommand } from '../story/played.js';
import type { Rewinds } from '../story/rewinds.js';
import type { Session } from '../story/sessions.js';
import { isTold } from '../story/telling.js';
import { Luck } from './luck.js';
import { bullets, heading, plain, section } from './markdown.js';
import { Scenes } from './scenes.js';
import { sheetChanges } from './sheet-changes.js';
import { threadsOf } from './threads.js';

export type RecapVersion = 'gm' | 'players';

/** The players' version is for passing around, so it holds not even the secrets of the one who asks. */
const READERS: Record<RecapVersion, Seat> = {
  gm: { id: '', name: 'GM', role: 'gm', characters: [] },
  players: { id: '', name: 'Anyone', role: 'spectator', characters: [] },
};

/** One session as Markdown. It follows the session a command at a time, and keeps only what it will tell. */
export class Recap {
  private readonly reader: Seat;
  private readonly scenes: Scenes;
  private readonly luck = new Luck();
  private readonly firstSheets = new Map<string, Sheet>();
  private leavesOut = false;

  /** `state` is the game as the session found it, less what has been rewound since. */
  constructor(
    private readonly session: Session,
    version: RecapVersion,
    private readonly rewinds: Rewinds,
    private state: State,
  ) {
    this.reader = READERS[version];
    this.scenes = new Scenes(state.scene.number);
    this.reach(state);
  }

  follow({ folds, after, lastSeq }: PlayedCommand): void {
    const seen = folds.map(({ event }) => event).filter(({ audience }) => maySee(this.reader, audience));
    const live = seen.filter((event) => !this.rewinds.tookBack(event));
    this.leavesOut ||= seen.some((event) => isPlay(event) && this.rewinds.tookBack(event));
    this.scenes.tell(live);
    // Dice that were taken back were rolled all the same, and an amendment keeps them.
    this.luck.count(seen, own(after.seats, seen[0]?.seat ?? '')?.name ?? 'The table');
    if (this.rewinds.lastLiveBy(lastSeq) === lastSeq) this.reach(after);
  }

  markdown(rules: Rulebook): string {
    const { number, title, endedAt } = this.session;
    const story = this.scenes.blocks();
    const remarks = [
      this.reader.role === 'gm' ? "This is the GM's version, with secrets." : '',
      story.length === 0 ? 'Nothing happened to tell of.' : '',
      endedAt ? '' : 'The session is still open.',
      this.leavesOut ? 'Play that was rewound is left out.' : '',
    ];
    const threads = this.reader.role === 'gm' ? threadsOf({ rules, state: this.state }) : [];
    const blocks = [
      heading(1, `${this.state.name}, session ${number}${title ? `: ${title}` : ''}`),
      plain(remarks.join(' ')),
      ...story,
      ...this.changes(),
      ...section('Dice', this.luck.lines()),
      ...section('Open threads', threads),
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
  }

  private reach(state: State): void {
    this.state = state;
    // Whoever takes the id of a removed character is someone else.
    for (const id of this.firstSheets.keys()) {
      if (!own(state.characters, id)) this.firstSheets.delete(id);
    }
    for (const sheet of this.sheets()) {
      if (!this.firstSheets.has(sheet.id)) this.firstSheets.set(sheet.id, sheet);
    }
  }

  private sheets(): Sheet[] {
    return Object.values(stateFor(this.reader, this.state).characters);
  }

  private changes(): string[] {
    const blocks = this.sheets().flatMap((sheet) => {
      const lines = sheetChanges(this.firstSheets.get(sheet.id) ?? sheet, sheet);
      return lines.length > 0 ? [heading(3, sheet.name), bullets(lines)] : [];
    });
    return blocks.length > 0 ? [heading(2, 'What changed'), ...blocks] : [];
  }
}

/** All see a rewind, even of a secret, so one that is itself rewound is no play that they missed. */
function isPlay(event: GameEvent): boolean {
  return isTold(event) && event.type !== historyRewound.type;
}
