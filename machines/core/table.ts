import type { Chance, DiePlace, Throw } from './dice.js';
import type { EventKind, GameEvent } from './event.js';
import type { Reading, Rules } from './game.js';
import { own } from './records.js';
import { Refusal } from './refusal.js';
import { type Audience, narrowed, type Seat } from './seat.js';
import type { Position, State } from './state.js';

export interface Sender {
  seat: Seat;
  /** The GM's seat, when it speaks as `seat`. */
  by?: string;
  chance: Chance;
  /** The campaign after the last command that had ended by a seq, where the sender has that at hand. */
  past?: (seq: number) => Position;
}

/** Not a judgement yet: the rule needs an earlier state. Fetch it, and decide again with `past`. */
export class LookBack extends Refusal {
  constructor(readonly seq: number) {
    super('not-now', `This command needs the state at seq ${seq}.`);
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
  /** Dice that have fallen already. While they are set, a roll takes them, and logs no new ones. */
  fallenDice?: Throw;
  private readonly by?: string;
  private readonly past: Sender['past'];
  private readonly command: GameEvent['command'];
  private readonly unheard: { event: GameEvent; before: State }[] = [];
  private frame: Frame = {};
  private diceRolled = 0;

  constructor(
    readonly rules: Rules,
    position: Position,
    commandType: string,
    sender: Sender,
  ) {
    this.state = position.state;
    this.seat = sender.seat;
    this.by = sender.by;
    this.past = sender.past;
    this.chance = sender.chance;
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
      if (sheets.every((sheet) => sheet.hidden)) audience = narrowed(audience, { characters: [id] });
    }
    if (characters.length > 0) event.characters = characters;
    const secret = narrowed(audience, this.frame.audience);
    if (!secret) return event;
    if (audience || !kind.unexplained) return Object.assign(event, { audience: secret });
    const { flow, flowSeq, ...outsideFlow } = event;
    return { ...outsideFlow, data: kind.unexplained(event.data) };
  }
}
