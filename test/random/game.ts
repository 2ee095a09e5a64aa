import assert from 'node:assert/strict';
import type { Action } from '../../machines/campaign/actions.js';
import type { Decision } from '../../machines/campaign/decide.js';
import { convert } from '../../machines/campaign/json-schema.js';
import { settingsSchema } from '../../machines/campaign/commands/setup.js';
import { unavailableFor } from '../../machines/campaign/unavailable.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import { intentStepsIn, LISTED_STEPS } from '../model/intent-steps.js';
import { Bot, type Offer } from './bot.js';
import { accepted, Campaign, gm, rules } from './campaign.js';
import { type Cast, packsOf } from './casts.js';
import type { Coverage } from './coverage.js';
import { sampleOf } from './json-schema.js';
import { Luck } from './luck.js';
import {
  checkNeeds,
  checkNoFlowIsStuck,
  checkOffer,
  checkRefusedSample,
  checkSheetsTravel,
  checkWaitsAreOffered,
} from './offers.js';
import { checkListByRehearsal } from './rehearsal.js';
import { checkRestoredActions, checkRestoredCopy, Replay } from './replay.js';
import { SECRET_CLOCK, Secrets } from './secrets.js';
import { checkShapes } from './shapes.js';

const TURNS = 120;
/** Playing every example of every seat is slow, so it is done on one turn in so many. */
const REHEARSE_EVERY = Number(process.env.REHEARSE_EVERY ?? 10);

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
    this.bot = new Bot(this.luck, coverage, cast);
    this.secrets = new Secrets([...cast.played, ...cast.others]);
    this.campaign = new Campaign(seed);
  }

  play(isOver = (): boolean => false): void {
    try {
      this.setUp();
      const auditAt = this.luck.below(TURNS);
      for (let turn = 0; turn < TURNS && !isOver(); turn++) {
        if (turn === auditAt) this.audit();
        if ((turn + this.seed) % REHEARSE_EVERY === 0)
          for (const seat of this.campaign.seats) checkListByRehearsal(this.campaign, seat);
        this.takeTurn();
      }
      checkSheetsTravel(this.campaign);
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
    const { name, played, others, openings = [[]] } = this.cast;
    // With real dice and the GM's check on every move, it is the bots who say which way a flow goes.
    const steered = this.seed % 4 !== 2;
    const settings = sampleOf(convert(settingsSchema), this.luck, 0.8);
    const commands = [
      {
        type: 'campaign.create',
        name,
        dice: steered ? 'table' : 'server',
        ...packsOf(this.cast),
        settings:
          steered && this.cast.covers === 'move' ? { ...settings, gmChecksEveryMove: true } : settings,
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
      { type: 'clock.add', ...SECRET_CLOCK },
      ...openings[(this.seed - 1) % openings.length]!,
    ];
    for (const step of commands)
      accepted(this.send(gm, typeof step === 'function' ? step(this.campaign.position.state) : step));
  }

  private takeTurn(): void {
    const { seats } = this.campaign;
    const awaited = new Set(waitingFor(rules, this.campaign.position.state, gm).map(({ type }) => type));
    const waiting = seats.flatMap((seat) =>
      this.offersTo(
        seat,
        this.campaign.actionsOfType(seat, (type) => awaited.has(type), { waiting: true }),
      ),
    );
    checkWaitsAreOffered(this.campaign, waiting);
    checkNoFlowIsStuck(
      this.campaign,
      waiting.map(({ action }) => action),
    );

    // Most turns move an open flow on, or few would ever reach their last steps.
    const hurries = waiting.length > 0 && this.luck.percent(50);
    const offers = hurries ? waiting : this.offersOfAnySeat();
    const { seat, action } = this.chosenFrom(offers);
    this.inspect({ seat, action });
    const { campaign } = this;
    const judge = (command: unknown) => campaign.decide(seat, command);
    for (const drawn of this.bot.commandsFor(action, campaign.position.state, judge)) {
      const command = this.secrets.marked(drawn, seat);
      for (const guesser of seats) this.secrets.checkGuess(this.campaign, guesser, command);
      const ruling = this.send(seat, command);
      if (!(ruling instanceof Refusal)) return;
      this.secrets.checkShown(seat, 'refusal', ruling);
      checkRefusedSample(action, command, ruling);
    }
    assert.fail(`Nothing was accepted for ${action.id}.`);
  }

  private chosenFrom(offers: Offer[]): Offer {
    const { seat, action: listed } = this.bot.choose(offers, this.campaign.position.state);
    const action = this.campaign.detail(seat, listed);
    const others = offers.filter(
      ({ action: { type, character } }) => type !== action.type || character !== action.character,
    );
    const thinksAgain = others.length > 0 && this.cast.strays?.(action.example!) && this.luck.percent(95);
    return thinksAgain ? this.chosenFrom(others) : { seat, action };
  }

  /** Checks every action of every seat. That is slow, so other turns check only the one that is taken. */
  private audit(): void {
    for (const seat of this.campaign.seats) {
      checkRestoredActions(this.campaign, seat);
      const actions = this.campaign.actions(seat, { detail: true });
      assert.equal(new Set(actions.map(({ id }) => id)).size, actions.length, 'Two actions share an id.');
      for (const action of actions) this.inspect({ seat, action });
      const needy = this.campaign.actions(seat, { detail: 'needs' });
      for (const action of needy) checkNeeds(this.campaign, seat, action);
      this.secrets.checkShown(seat, 'needs', needy);
      this.secrets.checkShown(
        seat,
        'unavailable actions',
        unavailableFor(rules, this.campaign.position, seat),
      );
    }
  }

  private offersOfAnySeat(): Offer[] {
    const roams = this.luck.percent(10);
    const isWanted = (type: string): boolean => roams || this.cast.plays.test(type);
    for (const seat of [this.luck.pick(this.campaign.seats), gm]) {
      const actions = this.campaign.actionsOfType(seat, isWanted);
      if (actions.length > 0) return this.offersTo(seat, actions);
    }
    return this.offersTo(gm, this.campaign.actions(gm));
  }

  private offersTo(seat: Seat, actions: Action[]): Offer[] {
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
    for (const step of intentStepsIn(this.campaign.position.state, command, ruling.events))
      assert.ok(LISTED_STEPS.includes(step), `The lifecycle of an intent has no step ${step}.`);
    this.coverage.record(ruling.events);
    this.campaign = this.campaign.at(ruling);
    return ruling;
  }
}
