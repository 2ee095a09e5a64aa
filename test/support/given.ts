import { expect } from 'vitest';
import { type Action, type ActionFilter, actionFor, actionsFor } from '../../machines/campaign/actions.js';
import { loggedIn } from '../../machines/campaign/commands/erase.js';
import { administer, decide, type Decision } from '../../machines/campaign/decide.js';
import { dryRunOf } from '../../machines/campaign/dry-run.js';
import { emptyState, evolve } from '../../machines/campaign/evolve.js';
import { eventKinds } from '../../machines/campaign/schemas.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { stateFor } from '../../machines/campaign/view.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import { REHEARSAL_DICE } from '../../machines/core/dice.js';
import type { GameEvent } from '../../machines/core/event.js';
import { Refusal, type RefusalCode } from '../../machines/core/refusal.js';
import { maySee, type Seat } from '../../machines/core/seat.js';
import type { Position } from '../../machines/core/state.js';
import { chanceOf } from '../../src/log/dice/chance.js';
import { valueAt } from '../../src/tools/scenario/mismatch.js';
import { isOptionalField } from './optional-field.js';
import { rules } from './rules.js';

/** `as` is the character whose player sends it; by default the GM does. */
export type Command = { type: string; as?: string; [field: string]: unknown };
export type Steps = Command | Steps[];

const GM: Seat = { id: 'the-gm', name: 'GM', role: 'gm', characters: [] };
const chance = chanceOf('00'.repeat(32));

export const seatOf = (character?: string): Seat =>
  character === undefined
    ? GM
    : { id: `${character}-seat`, name: 'A player', role: 'player', characters: [character] };

const flat = (steps: Steps): Command[] => (Array.isArray(steps) ? steps.flatMap(flat) : [steps]);

function accepted<T>(result: T | Refusal, what: unknown): T {
  if (result instanceof Refusal)
    throw new Error(`Refused (${result.code}): ${result.detail}\n${JSON.stringify(what)}`);
  return result;
}

/** A campaign in memory, for tests that read as rules. Every step also checks that its events fold to its state. */
export class Story {
  position: Position = { seq: 0, state: emptyState };
  /** The events of the last `when`. */
  events: GameEvent[] = [];
  private readonly earlier: Position[] = [];
  readonly log: GameEvent[] = [];

  constructor(campaign: object) {
    const command = { type: 'campaign.create', name: 'A test', dice: 'table', ...campaign };
    this.append(accepted(administer(rules, this.position, { command, seat: GM, chance }), command));
  }

  get state() {
    return this.position.state;
  }

  when(...steps: Steps[]): this {
    this.events = [];
    for (const command of flat(steps)) this.append(accepted(this.judge(command), command));
    return this;
  }

  /** Takes a command if the rules do. */
  attempt(command: Command): this {
    const decision = this.judge(command);
    if (!(decision instanceof Refusal)) this.append(decision);
    return this;
  }

  /** Gives a character a player, which takes their actions off the GM's list. */
  seat(character: string): this {
    const { id, ...seat } = seatOf(character);
    const command = { type: 'seat.add', seat: id, ...seat };
    this.append(accepted(administer(rules, this.position, { command, seat: GM, chance }), command));
    return this;
  }

  refuses(command: Command, code: RefusalCode, detail: RegExp = /./): this {
    expect(this.judge(command)).toEqual(new Refusal(code, expect.stringMatching(detail)));
    return this;
  }

  /** The refusal that a command would get, if any. */
  refusalOf(command: Command): Refusal | undefined {
    const decision = this.judge(command);
    return decision instanceof Refusal ? decision : undefined;
  }

  dryRun({ as, ...command }: Command) {
    const request = { command, seat: seatOf(as), chance: REHEARSAL_DICE, dryRun: true };
    return dryRunOf(rules, this.position, seatOf(as), decide(rules, this.position, request));
  }

  /**
   * Dotted paths into the GM's state, as a scenario's `expect` has them. `undefined` is absent. A misspelt path is
   * absent too, so such a path must be an optional field, or have held something earlier in the story.
   */
  expect(paths: Record<string, unknown>): this {
    for (const [path, expected] of Object.entries(paths)) {
      const keys = path.split('.');
      const found = valueAt(this.state, keys);
      if (typeof expected === 'object' && expected !== null) expect(found, path).toMatchObject(expected);
      else expect(found, path).toBe(expected);
      if (expected === undefined && !this.onceHeld(keys) && !isOptionalField(this.state, keys))
        throw new Error(`${path} is not an optional field and never held anything. Is it misspelt?`);
    }
    return this;
  }

  sheet(character: string, expected: object): this {
    return this.expect({ [`characters.${character}`]: expected });
  }

  /** The data of the last `when`'s events of one type, in order. */
  logs(type: string, ...expected: object[]): this {
    expect(this.events.filter((event) => event.type === type).map(({ data }) => data)).toMatchObject(
      expected,
    );
    return this;
  }

  sentences(as?: string): string[] {
    return this.events.filter(({ audience }) => maySee(seatOf(as), audience)).map(sentenceOf);
  }

  actions(as?: string, filter?: ActionFilter): Action[] {
    return accepted(actionsFor(rules, this.position, seatOf(as), filter), filter);
  }

  /** One action, with its schema and example. */
  action(id: string, as?: string): Action {
    return accepted(actionFor(rules, this.position, seatOf(as), id), id);
  }

  waiting(as?: string) {
    return waitingFor(rules, this.state, seatOf(as));
  }

  /** Everything that a character's player can read, as one text to search for secrets. */
  shownTo(character: string): string {
    const seat = seatOf(character);
    const events = this.log
      .filter(({ audience }) => maySee(seat, audience))
      .map((event) => [event, sentenceOf(event)]);
    return JSON.stringify([
      events,
      stateFor(seat, this.state),
      this.actions(character, { detail: true }),
      this.waiting(character),
    ]);
  }

  /** Event by event, since one command can open a flow and close it. */
  private onceHeld(path: string[]): boolean {
    let state = emptyState;
    return this.log.some((event) => valueAt((state = evolve(state, event)), path) !== undefined);
  }

  private judge({ as, ...command }: Command): Decision | Refusal {
    return decide(rules, this.position, {
      command,
      seat: seatOf(as),
      chance,
      past: (at) => this.earlier.findLast(({ seq }) => seq <= at)!,
      logged: (seq) => loggedIn(this.log, seq),
    });
  }

  private append({ seq, state, events }: Decision): void {
    const stored: GameEvent[] = JSON.parse(JSON.stringify(events));
    for (const { type, data } of stored) eventKinds.find((kind) => kind.type === type)!.data.parse(data);
    expect(stored.reduce(evolve, this.state)).toEqual(state);
    this.earlier.push(this.position);
    this.position = { seq, state };
    this.events.push(...stored);
    this.log.push(...stored);
  }
}

export const campaign = (options: object): Story => new Story(options);

export const given = (...steps: Steps[]): Story => campaign({}).when(...steps);
