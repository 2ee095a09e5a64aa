import { type Campaign, type TableEvent, Tablelog } from '../../../src/client/index.js';
import type { Luck } from '../../random/luck.js';
import { ADMIN_KEY } from '../../support/api.js';
import { Balancer } from './balancer.js';
import { check, type Evidence } from './check.js';
import type { Instance } from './instance.js';
import { PlayedTable } from './table.js';
import { until } from './until.js';

const TABLES = 3;
const COMMANDS_OF_PROGRESS = 12;

/** Tables that play without pause through retrying clients, with a follower for each seat. */
export class Evening {
  readonly tables: PlayedTable[] = [];
  readonly balancer;
  private readonly leaving = new AbortController();
  private readonly heard = new Map<Campaign, TableEvent[]>();
  private playing = 0;
  private isOver = false;
  private failure?: unknown;

  constructor(
    readonly instances: Instance[],
    readonly luck: Luck,
  ) {
    this.balancer = new Balancer(instances, luck);
  }

  /** Gives the evidence of each table, once it has passed the check. */
  async play(during: (evening: Evening) => Promise<unknown>) {
    try {
      await this.begin();
      await during(this);
      await this.progress();
      this.isOver = true;
      await this.until('play has ended', () => this.playing === 0);
      const evidence = await Promise.all(this.tables.map((table) => this.evidenceOf(table)));
      for (const ofTable of evidence) await check(ofTable);
      return evidence;
    } finally {
      this.isOver = true;
      this.leaving.abort();
    }
  }

  /** Stops waiting as soon as a client or an instance has failed. */
  until(what: string, holds: () => unknown) {
    return until(what, () => {
      for (const instance of this.instances) instance.assertWell();
      if (this.failure) throw this.failure;
      return holds();
    });
  }

  /** Waits until every table has played on. */
  progress() {
    const goals = this.tables.map(({ acknowledged }) => acknowledged.size + COMMANDS_OF_PROGRESS);
    return this.until('every table plays on', () =>
      this.tables.every(({ acknowledged }, index) => acknowledged.size >= goals[index]),
    );
  }

  /** Commands whose events are older than a failure that their sender saw: the retry found them in the log. */
  landedUnanswered() {
    const { failedAt } = this.balancer;
    return this.tables
      .flatMap(({ acknowledged }) => [...acknowledged])
      .filter(([key, { events }]) => Date.parse(events[0].at) < (failedAt.get(key) ?? 0)).length;
  }

  private async begin() {
    const tablelog = new Tablelog({
      url: this.instances[0].url,
      adminKey: ADMIN_KEY,
      retries: 30,
      backOffMs: 2,
      fetch: (url, init) => {
        // An evening that has failed must not retry into the next.
        if (this.leaving.signal.aborted) return new Promise(() => undefined);
        return this.balancer.fetch(url, init);
      },
    });
    for (let n = 0; n < TABLES; n++) this.tables.push(await new PlayedTable(this.luck).open(tablelog));
    for (const table of this.tables) {
      const tasks = [
        this.repeat(() => table.fight()),
        this.repeat(() => table.move()),
        this.follow(table.gm),
        this.follow(table.player),
      ];
      for (const task of tasks) task.catch((error) => (this.failure ??= error));
    }
    await this.progress();
  }

  private async repeat(scene: () => Promise<void>) {
    this.playing++;
    while (!this.isOver) await scene();
    this.playing--;
  }

  private async follow(seat: Campaign) {
    const events: TableEvent[] = [];
    this.heard.set(seat, events);
    for await (const event of seat.events({ signal: this.leaving.signal })) events.push(event);
  }

  private async evidenceOf(table: PlayedTable): Promise<Evidence> {
    const { gm, player, token, acknowledged } = table;
    // It reveals the seeds, so that the check can recompute the dice.
    await table.send(gm, { type: 'session.end' });
    const { seq } = await table.send(player, { type: 'note.add', text: 'Good night.' });
    const followers = [];
    for (const seat of [gm, player]) {
      const heard = this.heard.get(seat)!;
      await this.until('a follower has heard the end', () => (heard.at(-1)?.seq ?? 0) >= seq);
      followers.push({ seat: await seat.seat(), heard });
    }
    const served = await Promise.all(
      this.instances.map(({ url }) => new Tablelog({ url }).campaign({ id: gm.id, token }).state()),
    );
    return { file: await (await gm.export()).text(), acknowledged, served, followers };
  }
}
