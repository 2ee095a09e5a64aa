import { historyRewound } from '../../campaign/commands/rewind.js';
import type { Rulebook } from '../../campaign/rulebook.js';
import { stateFor } from '../../campaign/view.js';
import type { GameEvent } from '../../core/event.js';
import { own } from '../../core/records.js';
import { maySee, ONLOOKER, type Seat } from '../../core/seat.js';
import type { Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { deedsSeenBy, type PlayedCommand } from '../story/played.js';
import type { Rewinds } from '../story/rewinds.js';
import type { Session } from '../story/sessions.js';
import { isTold } from '../story/telling.js';
import { Highlights } from './highlights.js';
import { Selection } from './selection.js';
import { stillOpen } from './still-open.js';
import { type Format, joined, section } from './formats.js';
import { Luck } from './luck.js';
import { Scenes } from './scenes.js';
import { sheetLines } from './sheet-lines.js';
import { threadsOf } from './threads.js';

export type RecapVersion = 'gm' | 'players';

export const BRIEF_CHARS = 2000;
/** Room for the shortest title, and the warning of secrets. */
export const FEWEST_CHARS = 100;

/** The players' version is for passing around, so it holds not even the secrets of the one who asks. */
const READERS: Record<RecapVersion, Seat> = {
  gm: { id: '', name: 'GM', role: 'gm', characters: [] },
  players: ONLOOKER,
};

const SECRETS = "This is the GM's version, with secrets.";
const NOTHING = 'Nothing happened to tell of.';
const TOO_LONG = 'The session is too long for one recap. The replay has the rest.';

/** One session, in full or in brief. It follows the session a command at a time, and keeps only what it will tell. */
export class Recap {
  private readonly reader: Seat;
  private readonly scenes: Scenes;
  private readonly highlights: Highlights;
  private readonly luck = new Luck();
  private readonly firstSheets = new Map<string, Sheet>();
  private leavesOut = false;
  private stopsShort = false;

  /** `state` is the game as the session found it, less what has been rewound since. */
  constructor(
    private readonly session: Session,
    version: RecapVersion,
    private readonly rewinds: Rewinds,
    private state: State,
  ) {
    this.reader = READERS[version];
    this.scenes = new Scenes(stateFor(this.reader, state));
    this.highlights = new Highlights(state.scene.number, session.firstSeq);
    this.reach(state);
  }

  follow(command: PlayedCommand): void {
    const { folds, after, lastSeq } = command;
    const deeds = deedsSeenBy(this.reader, command);
    const seen = deeds.flat();
    const isLive = (event: GameEvent): boolean => !this.rewinds.tookBack(event);
    this.leavesOut ||= seen.some((event) => isPlay(event) && !isLive(event));
    this.scenes.tell(deeds.map((deed) => deed.filter(isLive)));
    this.highlights.follow(
      folds
        .filter(({ event }) => maySee(this.reader, event.audience) && isLive(event))
        .map((fold) => ({ event: fold.event, state: stateFor(this.reader, fold.after) })),
    );
    // Dice that were taken back were rolled all the same, and an amendment keeps them.
    this.luck.count(seen, own(after.seats, seen[0]?.seat ?? '')?.name ?? 'The table');
    if (this.rewinds.lastLiveBy(lastSeq) === lastSeq) this.reach(after);
  }

  /** No more of the session will be followed. */
  stopShort(): void {
    this.stopsShort = true;
  }

  full(rules: Rulebook, format: Format): string {
    const story = this.scenes.blocks(format);
    const remarks = [
      this.reader.role === 'gm' ? SECRETS : '',
      story.length === 0 ? NOTHING : '',
      this.session.endedAt ? '' : 'The session is still open.',
      this.leavesOut ? 'Play that was rewound is left out.' : '',
    ];
    const threads = this.reader.role === 'gm' ? threadsOf({ rules, state: this.state }) : [];
    const changes = this.sheets().flatMap((sheet) =>
      section(format, 3, sheet.name, sheetLines(this.firstSheets.get(sheet.id) ?? sheet, sheet)),
    );
    return joined([
      format.heading(1, this.title()),
      format.paragraph(remarks.filter(Boolean).join(' ')),
      ...story,
      ...(changes.length > 0 ? [format.heading(2, 'What changed'), ...changes] : []),
      ...section(format, 2, 'Dice', this.luck.lines()),
      ...section(format, 2, 'Open threads', threads),
      this.stopsShort ? TOO_LONG : '',
    ]);
  }

  /** `maxChars` is at least `FEWEST_CHARS`. */
  brief(maxChars: number, format: Format): string {
    const story = this.highlights.chapters();
    const isEmpty = story.every(({ titled, highlights }) => !titled && highlights.length === 0);
    const remarks = [
      this.reader.role === 'gm' ? SECRETS : '',
      this.stopsShort ? TOO_LONG : isEmpty ? NOTHING : '',
    ];
    const openings = [
      [format.heading(1, this.title()), remarks.filter(Boolean).join(' ')],
      [format.heading(1, `Session ${this.session.number}`), remarks[0] ?? ''],
    ];
    const opening =
      openings.find((blocks) => joined(blocks).length <= maxChars * 0.6) ?? openings.at(-1) ?? [];
    const open = this.stopsShort ? [] : [stillOpen(stateFor(this.reader, this.state))];
    return new Selection(opening, [...story, ...open], format, maxChars).text();
  }

  private title(): string {
    const { number, title } = this.session;
    return `${this.state.name}, session ${number}${title ? `: ${title}` : ''}`;
  }

  private reach(state: State): void {
    this.state = state;
    // Whoever takes the id of a removed character is someone else.
    for (const id of this.firstSheets.keys()) {
      if (!own(state.characters, id)) this.firstSheets.delete(id);
    }
    for (const sheet of this.sheets()) {
      // The numbers that a veil hid have not changed by being shown.
      const first = this.firstSheets.get(sheet.id);
      if (!first || (first.veiled !== sheet.veiled && this.reader.role !== 'gm'))
        this.firstSheets.set(sheet.id, sheet);
    }
  }

  private sheets(): Sheet[] {
    return Object.values(stateFor(this.reader, this.state).characters);
  }
}

/** All see a rewind, even of a secret, so one that is itself rewound is no play that they missed. */
function isPlay(event: GameEvent): boolean {
  return isTold(event) && event.type !== historyRewound.type;
}
