import type { Chance, DiePlace, Throw } from './dice.js';
import type { EventKind, GameEvent } from './event.js';
import type { Reading, Rules } from './game.js';
import { own } from './records.js';
import { Refusal, type Verdict } from './refusal.js';
import { type Audience, maySee, narrowed, type Seat } from './seat.js';
import type { Position, State } from './state.js';
import type { Warning } from './warning.js';

/** Who sends a command, and what it may draw on. */
export interface Origin {
  seat: Seat;
  /** The GM's seat, when it speaks as `seat`. */
  by?: string;
  chance: Chance;
  /** The campaign after the last command that had ended by a seq, where the sender has that at hand. */
  past?: (seq: number) => Position | undefined;
  /** The events of the command that a seq is in, as they are stored, likewise. */
  logged?: (seq: number) => readonly GameEvent[] | undefined;
  /** Nothing will be stored, so the GM would not see a player try one guess after another. */
  dryRun?: boolean;
}

/** Not a judgement yet: the rule needs an earlier state. Fetch it, and decide again with `past`. */
export class LookBack extends Refusal {
  constructor(readonly seq: number) {
    super('not-now', 'This command needs an earlier state.');
  }
}

/** The same for a rule that needs an earlier command's events. Decide again with `logged`. */
export class LookUp extends Refusal {
  constructor(readonly seq: number) {
    super('not-now', 'This command needs an earlier one.');
  }
}

/** Where events fall for the moment: in which flow, and before whom. */
export interface Frame {
  flow?: { id: string; seq: number };
  audience?: Audience;
}

/**
 * One command in the making. Each recorded event is folded at once, so the next rule reads its
 * result. A refusal throws the whole table away, so a rule may record first and refuse later.
 */
export class Table implements Reading {
  state: State;
  readonly seat: Seat;
  readonly chance: Chance;
  readonly events: GameEvent[] = [];
  readonly warnings: Warning[] = [];
  /** Dice that have fallen already. While they are set, a roll takes them, and logs no new ones. */
  fallenDice?: Throw;
  /** The faces that the table typed for amounts and has yet to use, and how many dice have been thrown for amounts. */
  readonly amountDice: { typed: Record<string, number[]>; thrown: number } = { typed: {}, thrown: 0 };
  /** How many effects the command has applied, how much they wrote, and whether that is all that it may. */
  readonly spent = { count: 0, bytes: 0, all: false };
  /** The first effect for which there was no room. */
  leftOut?: { effect: string; why: string };
  /** What the command is refused for, if nothing else refuses it. */
  lastRefusal: Verdict;
  private readonly dryRun?: boolean;
  private readonly by?: string;
  private readonly past: Origin['past'];
  private readonly logged: Origin['logged'];
  private readonly command: GameEvent['command'];
  private unheard: { event: GameEvent; before: State }[] = [];
  private frame: Frame = {};
  private diceRolled = 0;

  constructor(
    readonly rules: Rules,
    position: Position,
    commandType: string,
    origin: Origin,
  ) {
    this.state = position.state;
    this.seat = origin.seat;
    this.by = origin.by;
    this.past = origin.past;
    this.logged = origin.logged;
    this.dryRun = origin.dryRun;
    this.chance = origin.chance;
    this.command = { type: commandType, firstSeq: position.seq + 1, lastSeq: position.seq };
  }

  get nextSeq(): number {
    return this.command.lastSeq + 1;
  }

  /** Who sees what is recorded now; absent when everyone does. */
  get audience(): Audience | undefined {
    return this.frame.audience;
  }

  get flowId(): string | undefined {
    return this.frame.flow?.id;
  }

  lookBack(seq: number): Position | LookBack {
    return this.past?.(seq) ?? new LookBack(seq);
  }

  /** There are no events for a seq that no earlier command has. */
  lookUp(seq: number): readonly GameEvent[] | LookUp {
    if (seq >= this.command.firstSeq) return [];
    return this.logged?.(seq) ?? new LookUp(seq);
  }

  nextDie(): DiePlace {
    return { session: this.state.session.number, firstSeq: this.command.firstSeq, index: this.diceRolled++ };
  }

  within<T>(frame: Frame, deed: () => T): T {
    const outer = this.frame;
    this.frame = frame;
    const result = deed();
    this.frame = outer;
    return result;
  }

  /** Keeps what the deed records to an audience, in the same flow. */
  before<T>(audience: Audience | undefined, deed: () => T): T {
    return this.within({ ...this.frame, audience: narrowed(this.frame.audience, audience) }, deed);
  }

  record<Data>(kind: EventKind<Data>, data: NoInfer<Data>, audience?: Audience): void {
    const before = this.state;
    const { flow } = this.frame;
    const event: GameEvent<Data> = {
      seq: ++this.command.lastSeq,
      type: kind.type,
      version: kind.version,
      session: before.session.number,
      command: this.command,
      seat: this.seat.id,
      data,
    };
    if (this.by !== undefined) event.by = this.by;
    if (flow) [event.flow, event.flowSeq] = [flow.id, flow.seq];
    this.state = kind.evolve?.(before, data, event) ?? before;
    event.session = this.state.session.number;
    this.events.push(this.addressed(kind, event, before, audience));
    if (this.rules.listeners.has(kind.type)) this.unheard.push({ event, before });
  }

  /** Forgets the events from this place in the list on. `state` is as it was before them. */
  takeBack(from: number, state: State): void {
    this.command.lastSeq -= this.events.splice(from).length;
    this.unheard = this.unheard.filter(({ event }) => event.seq <= this.command.lastSeq);
    this.state = state;
  }

  /**
   * For a refusal that gives a secret away, and cannot be done without. The rule goes on as if there were no secret,
   * so the other outcome of a guess is a command in the log. A player's dry run is not told at all.
   */
  refuseForSecret(refusal: Refusal): void {
    if (!this.dryRun || this.seat.role === 'gm') this.lastRefusal ??= refusal;
  }

  /** Tells the sender what they may not have meant. It is dropped inside a secret that is kept from them. */
  warn(...warnings: Warning[]): void {
    if (maySee(this.seat, this.audience)) this.warnings.push(...warnings);
  }

  /** Lets each game answer what has been recorded, and what those answers record in turn. */
  settle(): void {
    for (let next = this.unheard.shift(); next; next = this.unheard.shift()) {
      for (const listener of this.rules.listeners.get(next.event.type) ?? []) {
        listener.hear(this, next.event, next.before);
      }
    }
  }

  /** Fixes whom an event names, and who may see it. */
  private addressed<Data>(
    kind: EventKind<Data>,
    event: GameEvent<Data>,
    before: State,
    asked: Audience | undefined,
  ): GameEvent<Data> {
    let audience = asked;
    const characters: { id: string; name: string }[] = [];
    for (const id of new Set(kind.about?.(event.data))) {
      const sheets = [own(this.state.characters, id), own(before.characters, id)].filter((sheet) => !!sheet);
      characters.push({ id, name: sheets[0]?.name ?? id });
      // Hiding and revealing are both seen to happen.
      const isHidden = sheets.every((sheet) => sheet.hidden);
      const isBehindVeil =
        sheets[0]?.veiled && (kind.quotesSheet ?? sheets[0] !== sheets[1]) && !kind.outward;
      if (isHidden || isBehindVeil) audience = narrowed(audience, { characters: [id] });
    }
    if (characters.length > 0) event.characters = characters;
    const secret = narrowed(audience, this.frame.audience);
    if (!secret) return event;
    if (audience || !kind.unexplained) return Object.assign(event, { audience: secret });
    const { flow, flowSeq, ...outsideFlow } = event;
    return { ...outsideFlow, data: kind.unexplained(event.data) };
  }
}
