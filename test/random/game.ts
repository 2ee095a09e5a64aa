import assert from 'node:assert/strict';
import type { ActionFilter } from '../../machines/campaign/actions.js';
import type { Decision } from '../../machines/campaign/decide.js';
import { jsonSchemaOf } from '../../machines/campaign/json-schema.js';
import { settingsSchema } from '../../machines/campaign/setup.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import { Bot, type Offer } from './bot.js';
import { accepted, Campaign, gm } from './campaign.js';
import type { Cast } from './casts.js';
import type { Coverage } from './coverage.js';
import { sampleOf } from './json-schema.js';
import { Luck } from './luck.js';
import { checkNoFlowIsStuck, checkOffer, checkRefusedSample } from './offers.js';
import { checkRestoredActions, checkRestoredCopy, Replay } from './replay.js';
import { Secrets } from './secrets.js';
import { checkShapes } from './shapes.js';

const TURNS = 120;

/** One seeded game, checked at every step. */
export class RandomGame {
  private readonly sent: string[] = [];
  private readonly replay = new Replay();
  private readonly luck: Luck;
  private readonly bot: Bot;
  private readonly secrets: Secrets;
  private campaign: Campaign;

  constructor(
    private readonly cast: Cast,
    private readonly seed: number,
    private readonly coverage: Coverage,
  ) {
    this.luck = new Luck(seed);
    this.bot = new Bot(this.luck, coverage);
    this.secrets = new Secrets([...cast.played, ...cast.others]);
    this.campaign = new Campaign(seed);
  }

  play(): void {
    try {
      this.setUp();
      const auditAt = this.luck.below(TURNS);
      for (let turn = 0; turn < TURNS; turn++) {
        if (turn === auditAt) this.audit();
        this.takeTurn();
      }
    } catch (cause) {
      const last = this.sent.slice(-5).join('\n');
      throw new Error(
        `Game ${this.seed} of ${this.cast.name} failed at seq ${this.campaign.position.seq}. The last commands:\n${last}`,
        {
          cause,
        },
      );
    }
  }

  private setUp(): void {
    const { name, played, others } = this.cast;
    const dice = this.seed % 2 === 0 ? 'server' : 'table';
    const commands = [
      {
        type: 'campaign.create',
        name,
        dice,
        settings: sampleOf(jsonSchemaOf(settingsSchema), this.luck, 0.8),
      },
      ...[...played, ...others].map((sheet) => ({ type: 'character.add', ...sheet })),
      ...played.map(({ id }, index) => {
        return {
          type: 'seat.add',
          seat: `player-${index + 1}`,
          name: 'Player',
          role: 'player',
          characters: [id],
        };
      }),
      { type: 'seat.add', seat: 'spectator', name: 'Spectator', role: 'spectator' },
    ];
    for (const command of commands) accepted(this.send(gm, command));
  }

  private takeTurn(): void {
    const { seats } = this.campaign;
    const waiting = seats.flatMap((seat) => this.offersTo(seat, { waiting: true }));
    checkNoFlowIsStuck(
      this.campaign,
      waiting.map(({ action }) => action),
    );

    // Most turns move an open flow on, or few would ever reach their last steps.
    const hurries = waiting.length > 0 && this.luck.percent(50);
    const offers = hurries ? waiting : this.offersOfAnySeat();
    const { seat, action: listed } = this.bot.choose(offers, this.campaign.position.state);
    const action = this.campaign.detail(seat, listed);
    this.inspect({ seat, action });
    for (const command of this.bot.commandsFor(action)) {
      for (const guesser of seats) this.secrets.checkGuess(this.campaign, guesser, command);
      const ruling = this.send(seat, command);
      if (!(ruling instanceof Refusal)) return;
      this.secrets.checkShown(seat, 'refusal', ruling);
      checkRefusedSample(action, command, ruling);
    }
    assert.fail(`Nothing was accepted for ${action.id}.`);
  }

  /** Checks every action of every seat. That is slow, so other turns check only the one that is taken. */
  private audit(): void {
    for (const seat of this.campaign.seats) {
      checkRestoredActions(this.campaign, seat);
      const actions = this.campaign.actions(seat, { detail: true });
      assert.equal(new Set(actions.map(({ id }) => id)).size, actions.length, 'Two actions share an id.');
      for (const action of actions) this.inspect({ seat, action });
    }
  }

  private offersOfAnySeat(): Offer[] {
    const offers = this.offersTo(this.luck.pick(this.campaign.seats));
    return offers.length > 0 ? offers : this.offersTo(gm);
  }

  private offersTo(seat: Seat, filter: ActionFilter = {}): Offer[] {
    const actions = this.campaign.actions(seat, filter);
    this.secrets.checkShown(seat, 'actions', actions);
    return actions.map((action) => ({ seat, action }));
  }

  private inspect({ seat, action }: Offer): void {
    checkOffer(this.campaign, seat, action);
    this.secrets.checkShown(seat, 'actions', action);
  }

  private send(seat: Seat, command: unknown): Decision | Refusal {
    this.sent.push(`${seat.id}: ${JSON.stringify(command)}`);
    const ruling = this.campaign.decide(seat, command);
    checkRestoredCopy(this.campaign, seat, command, ruling);
    if (ruling instanceof Refusal) return ruling;

    this.replay.follow(ruling);
    checkShapes(ruling);
    this.secrets.checkDecision(ruling);
    this.coverage.record(ruling.events);
    this.campaign = this.campaign.at(ruling);
    return ruling;
  }
}
