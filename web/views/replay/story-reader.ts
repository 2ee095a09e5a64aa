import type { Step } from 'tablelog/client';
import { distanceTo, emptyAt, indexAt, type Page, type Stretch, withEarlier, withLater } from './stretch';

/** A jump of more seqs than this starts afresh, instead of reading up to it. */
const NEAR = 200;
/** How many seqs a fresh start reads, in one request: a few screens of steps. */
const WINDOW = 160;
/** Between readings, so that no drag or search comes near the server's rate limit. */
const BREATH_MS = 50;

type Side = 'earlier' | 'later';
export type ReadPage = (
  range: { after?: number; before: number; limit?: number },
  signal: AbortSignal,
) => Promise<Page>;

export interface Story {
  /** Absent until the first page has come. */
  stretch?: Stretch;
  error?: Error;
}

/** `by` steps from a seq. It arrives at nothing if the story has no step that way. */
interface Walk {
  from: number;
  by: number;
  arrive: (step: Step | undefined) => void;
}

/** Holds a bounded stretch of the story, and reads what is wanted next. Of wishes that pile up, the last counts. */
export class StoryReader {
  private story: Story = {};
  private head = 0;
  private goal?: number;
  private walking?: Walk;
  private wanted: Record<Side, boolean> = { earlier: false, later: false };
  private listener?: () => void;
  private reading?: AbortController;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly readPage: ReadPage) {}

  readonly current = (): Story => this.story;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    this.advance();
    return () => {
      this.listener = undefined;
      this.reading?.abort();
      this.wake();
    };
  };

  readonly retry = (): void => {
    this.show({ stretch: this.story.stretch });
    this.advance();
  };

  /** The log now reaches this seq. */
  growTo(head: number): void {
    this.head = head;
    this.advance();
  }

  /** Has the steps around this seq read. */
  goTo(seq: number): void {
    this.goal = seq;
    if (this.walking?.from !== seq) this.walking = undefined;
    this.advance();
    this.wake();
  }

  /** The last step by this seq, if it is held or is being read anyway. */
  async stepBy(seq: number): Promise<Step | undefined> {
    for (;;) {
      const { stretch, error } = this.story;
      if (stretch && distanceTo(stretch, seq) === 0) return stretch.steps[indexAt(stretch.steps, seq)];
      if (this.goal !== seq || error || !this.listener) return undefined;
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  }

  /** Says which ends of the stretch are in sight. */
  want(sides: Record<Side, boolean>): void {
    this.wanted = sides;
    this.advance();
  }

  /** Keys that are pressed while a page is on its way add up. */
  walk(from: number, by: number, arrive: Walk['arrive']): void {
    this.walking = { from, by: by + (this.walking?.from === from ? this.walking.by : 0), arrive };
    this.advance();
  }

  private advance(): void {
    const side = this.finishWalk();
    if (this.reading || !this.listener || this.story.error) return;
    const read = this.nextReading(side);
    if (read) void this.run(read);
  }

  /** Gives the side on which the walk still lacks steps. */
  private finishWalk(): Side | undefined {
    const { stretch } = this.story;
    if (!this.walking || !stretch || distanceTo(stretch, this.walking.from) > 0) return undefined;
    const { from, by, arrive } = this.walking;
    const { steps } = stretch;
    const passed = by < 0 ? indexAt(steps, from - 1) + 1 : indexAt(steps, from) + 1;
    const way = by < 0 ? steps.slice(0, passed).reverse() : steps.slice(passed);
    const side = by < 0 ? 'earlier' : 'later';
    const count = Math.min(Math.abs(by), NEAR);
    if (way.length < count && this.hasMore(stretch, side)) return side;
    this.walking = undefined;
    if (by !== 0) arrive(way.slice(0, count).at(-1));
    return undefined;
  }

  private hasMore({ after, upTo }: Stretch, side: Side): boolean {
    return side === 'earlier' ? after > 0 : upTo < this.head;
  }

  private nextReading(lacking?: Side): ((signal: AbortSignal) => Promise<Stretch>) | undefined {
    const { stretch } = this.story;
    const goal = this.walking?.from ?? this.goal;
    if (goal !== undefined) {
      if (!stretch || distanceTo(stretch, goal) > NEAR) return (signal) => this.around(goal, signal);
      if (distanceTo(stretch, goal) > 0)
        return (signal) => this.extended(stretch, goal > stretch.upTo ? 'later' : 'earlier', signal);
      this.goal = undefined;
    }
    if (!stretch) return undefined;
    const sides: Side[] = ['earlier', 'later'];
    const side = lacking ?? sides.find((end) => this.wanted[end] && this.hasMore(stretch, end));
    return side && ((signal) => this.extended(stretch, side, signal));
  }

  private async around(seq: number, signal: AbortSignal): Promise<Stretch> {
    const upTo = Math.min(Math.max(seq + WINDOW / 2, WINDOW), this.head);
    const after = Math.max(0, upTo - WINDOW);
    const page = await this.readPage({ after, before: upTo + 1, limit: WINDOW }, signal);
    return withLater(emptyAt(after), page, upTo);
  }

  private async extended(stretch: Stretch, side: Side, signal: AbortSignal): Promise<Stretch> {
    if (side === 'earlier')
      return withEarlier(stretch, await this.readPage({ before: stretch.after + 1 }, signal));
    const { head } = this;
    return withLater(stretch, await this.readPage({ after: stretch.upTo, before: head + 1 }, signal), head);
  }

  private async run(read: (signal: AbortSignal) => Promise<Stretch>): Promise<void> {
    this.reading = new AbortController();
    const { signal } = this.reading;
    try {
      this.show({ stretch: await read(signal) });
      this.finishWalk();
    } catch (cause) {
      const error = cause instanceof Error ? cause : new Error(String(cause));
      if (!signal.aborted) this.show({ ...this.story, error });
    }
    await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
    this.reading = undefined;
    this.advance();
  }

  private show(story: Story): void {
    this.story = story;
    this.listener?.();
    this.wake();
  }

  private wake(): void {
    for (const resume of this.waiting.splice(0)) resume();
  }
}
