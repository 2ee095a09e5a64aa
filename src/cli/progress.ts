const QUIET_MS = 1000;
const EVERY_MS = { terminal: 200, log: 5000 };
const BAR_WIDTH = 20;

function barOf(done: number, total: number): string {
  const filled = Math.min(BAR_WIDTH, Math.floor((BAR_WIDTH * done) / total));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] `;
}

/** Tells on stderr how long work is going. Work that is over within a second says nothing. */
export class Progress {
  private due = performance.now() + QUIET_MS;
  private shown = false;

  constructor(
    private readonly doing: string,
    private readonly unit: string,
    private readonly stream: Pick<NodeJS.WriteStream, 'write' | 'isTTY'> = process.stderr,
  ) {}

  at(done: number, total?: number): void {
    if (performance.now() < this.due) return;
    const count = [done, total].flatMap((number) => number?.toLocaleString('en') ?? []).join(' of ');
    const text = `${this.doing}: ${count} ${this.unit}`;
    const bar = total ? barOf(done, total) : '';
    this.stream.write(this.stream.isTTY ? `\r${bar}${text}` : `${text}\n`);
    this.due = performance.now() + (this.stream.isTTY ? EVERY_MS.terminal : EVERY_MS.log);
    this.shown = true;
  }

  end(): void {
    if (this.shown && this.stream.isTTY) this.stream.write('\r\x1b[K');
    this.shown = false;
  }
}
