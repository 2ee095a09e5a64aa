import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { type Campaign, type CommandReply, Draft, type Tablelog } from '../../../src/client/index.js';
import type { Luck } from '../../random/luck.js';
import { enemy } from '../../support/academy.js';
import { note } from '../../support/api.js';
import { advance, combat, hero, intends, resolve, start } from '../../support/fight.js';

/** One campaign. Its GM runs fights while its player makes moves, so that their commands race. */
export class PlayedTable {
  /** By idempotency key, which each command also carries into the log as its `meta`. */
  readonly acknowledged = new Map<string, CommandReply>();
  gm!: Campaign;
  player!: Campaign;
  token = '';

  constructor(private readonly luck: Luck) {}

  async open(tablelog: Tablelog) {
    const { id, token } = await tablelog.createCampaign({ name: 'The academy gate', dice: 'server' });
    this.token = token;
    this.gm = tablelog.campaign({ id, token });
    for (const sheet of [hero('ada'), hero('mira'), enemy('guard')]) await this.send(this.gm, sheet);
    const seat = await this.gm.addSeat({ name: 'Ada', role: 'player', characters: ['ada'] });
    this.player = tablelog.campaign({ id, token: seat.token });
    return this;
  }

  /** Every command is legal, so any refusal fails the test. An impatient sender sends twice at once. */
  async send(seat: Campaign, command: object, { key = randomUUID() as string, impatient = false } = {}) {
    const once = () => seat.send(new Draft({ ...command, meta: { key } }), { key });
    const [reply, twin] = await Promise.all([once(), impatient && once()]);
    if (twin) assert.deepEqual(twin.events, reply.events, `${key} got two different replies.`);
    this.acknowledged.set(key, reply);
    return reply;
  }

  async fight() {
    const commands = [
      start('mira', 'guard'),
      intends('mira', 'lunge', 1),
      intends('guard', 'feint', 1, { secret: true }),
      ...[advance(), advance(), resolve('lunge'), resolve('feint')],
      note('The guard was bribed.', true),
      combat('end'),
    ];
    for (const command of commands) await this.send(this.gm, command, { impatient: this.luck.percent(10) });
  }

  /** The dice decide how it goes on: the player may have a price to choose, or the GM a hard move to make. */
  async move() {
    const flow = 'm';
    await this.send(this.player, { type: 'move.declare', flow, character: 'ada', move: 'force-your-way' });
    await this.send(this.player, { type: 'move.roll', flow }, { impatient: this.luck.percent(10) });
    for (const seat of [this.player, this.gm]) {
      const { actions } = await seat.actions({ waiting: true, detail: true });
      const next = actions.find((action) => action.flow === flow);
      if (next) await this.send(seat, next.example!);
    }
  }
}
