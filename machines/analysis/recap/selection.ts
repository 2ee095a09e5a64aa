import { type Format, joined } from './formats.js';
import { type Chapter, type Highlight, type Kind, KINDS } from './highlight.js';

/** The part of the room that each is sure of, so that a talkative GM does not crowd out the fights. */
const SHARES: Record<Kind | 'scenes', number> = {
  scenes: 0.25,
  words: 0.3,
  fight: 0.25,
  turn: 0.22,
  open: 0.12,
  colour: 0,
};
/** Past this many in a scene, minor colour is a list of rolls. */
const MOST_MINOR_COLOUR = 3;

interface Candidate {
  chapter: Chapter;
  highlight: Highlight;
  rank: number;
}

/** Chooses whole lines that fit in so many characters, and writes them in the order of the story. */
export class Selection {
  private readonly headed = new Set<Chapter>();
  private readonly chosen = new Map<Highlight, string>();
  private room: number;

  constructor(
    private readonly opening: readonly string[],
    private readonly chapters: readonly Chapter[],
    private readonly format: Format,
    maxChars: number,
  ) {
    this.room = maxChars - joined(opening).length;
    const whole = this.room;
    const ranked = KINDS.map((kind) => ({ kind, candidates: candidatesOf(chapters, kind) }));
    const needed = ranked.filter(({ kind }) => kind !== 'colour');

    const titled = chapters.filter((chapter) => chapter.titled);
    for (const chapter of titled) this.head(chapter, whole * (1 - SHARES.scenes));
    for (const { kind, candidates } of needed) this.takeShare(candidates, whole * SHARES[kind]);
    for (const chapter of titled) this.head(chapter);
    const all = needed.flatMap(({ candidates }) => candidates);
    for (const candidate of all) this.take(candidate);
    for (const { highlight } of all) this.lengthen(highlight);
    const colour = ranked.at(-1)?.candidates ?? [];
    for (const candidate of colour) this.take(candidate);
    for (const { highlight } of colour) this.lengthen(highlight);
  }

  text(): string {
    const blocks = this.chapters
      .filter((chapter) => this.headed.has(chapter))
      .flatMap(({ heading, highlights }) => [
        this.format.heading(2, heading),
        this.format.bullets(highlights.flatMap((highlight) => this.chosen.get(highlight) ?? [])),
      ]);
    return joined([...this.opening, ...blocks]);
  }

  /** The first line of a kind may take more than its share, if it fits at all. */
  private takeShare(candidates: readonly Candidate[], share: number): void {
    const floor = Math.max(0, this.room - share);
    for (const [index, candidate] of candidates.entries())
      this.take(candidate, index === 0 ? this.room / 2 : floor);
  }

  private take({ chapter, highlight }: Candidate, floor = 0): void {
    if (this.chosen.has(highlight)) return;
    const heading = this.headed.has(chapter) ? 0 : this.headingSize(chapter);
    if (!this.spend(heading + this.lineSize(highlight.short), floor)) return;
    this.headed.add(chapter);
    this.chosen.set(highlight, highlight.short);
  }

  private head(chapter: Chapter, floor = 0): void {
    if (!this.headed.has(chapter) && this.spend(this.headingSize(chapter), floor)) this.headed.add(chapter);
  }

  private lengthen(highlight: Highlight): void {
    const { short, long } = highlight;
    if (long === undefined || !this.chosen.has(highlight)) return;
    if (this.spend(this.lineSize(long) - this.lineSize(short), 0)) this.chosen.set(highlight, long);
  }

  private spend(size: number, floor: number): boolean {
    if (this.room - size < floor) return false;
    this.room -= size;
    return true;
  }

  /** With its line break, and a blank line on either side. */
  private headingSize({ heading }: Chapter): number {
    return this.format.heading(2, heading).length + 3;
  }

  private lineSize(line: string): number {
    return this.format.bullets([line]).length + 1;
  }
}

/** Every scene gets a line before any gets another, and its first and last lines come before those between. */
function candidatesOf(chapters: readonly Chapter[], kind: Kind): Candidate[] {
  const ranked = (minor: boolean): Candidate[] =>
    chapters
      .flatMap((chapter) => {
        const all = chapter.highlights.filter((other) => other.kind === kind && !!other.minor === minor);
        const alike = [
          ...new Map(all.map((highlight) => [highlight.long ?? highlight.short, highlight])).values(),
        ];
        return alike.map((highlight, index) => {
          const fromAnEnd = Math.min(2 * index, 2 * (alike.length - index) - 1);
          // The two lines of a fight belong together, and open threads are in order already.
          return { chapter, highlight, rank: kind === 'fight' || kind === 'open' ? 0 : fromAnEnd };
        });
      })
      .sort((a, b) => a.rank - b.rank);
  return [
    ...ranked(false),
    ...ranked(true).filter(({ rank }) => kind !== 'colour' || rank < MOST_MINOR_COLOUR),
  ];
}
