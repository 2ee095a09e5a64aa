import { z } from 'zod';
import type { Narrowing, Proposal } from '../core/command.js';
import type { Effect } from '../core/effect.js';
import { type Choice, idField, OFTEN, textField } from '../core/fields.js';
import type { Wait } from '../core/flow.js';
import type { Moment, Reading, Rules } from '../core/game.js';
import type { Odds } from '../core/odds.js';
import type { Checked, Plan } from '../core/plan.js';
import type { Refusal } from '../core/refusal.js';
import { remembered } from '../core/remembered.js';
import type { Sheet } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import type { Attack } from './attack.js';
import type { Raised } from './defence.js';
import type { Payload } from './hit.js';

type Values = Record<string, unknown>;

/** What a fight needs to know of a move. */
export interface MoveTraits {
  id: string;
  name: string;
  /** It answers an attack. */
  defends: boolean;
  /** It takes a Main Intent or a reaction. */
  act: boolean;
}

/** The move that an intent is to be resolved by. What is left out is given when its time comes. */
export const plannedSchema = z.strictObject({
  move: idField,
  name: z.string(),
  attribute: z.string().optional(),
  declaration: z.record(z.string(), z.unknown()).optional(),
});
export type Planned = z.output<typeof plannedSchema>;
export type MovePlan = Omit<Planned, 'name'>;

export const doingField = textField
  .optional()
  .describe('In your own words. The story tells it.')
  .meta({ title: 'What you do', ...OFTEN });

/** A move that is being declared. */
export interface Guest {
  character: string;
  move: MoveTraits;
  targets: string[];
  intent?: string;
  against?: string;
}

export interface Admission {
  /** Enters the move's flow in the round, and gives the intent that it resolves. Without this, it runs beside the round. */
  enter?: (table: Table, flow: string) => { flow: string; intent: string } | Refusal;
  /** There is an attack under way that the table can see. */
  attacked?: boolean;
  /** The stability ruling that the GM gave beforehand. */
  ruling?: Values;
  /** Whom the move is at, if the fight says so. */
  targets?: string[];
  planned?: Planned;
  /** Why it needs the GM's word. */
  needsWord?: string;
  /** Its maker has fallen, but the blow was already on its way. */
  lastBlow?: boolean;
}

/** What declaring a move would mean at this moment. */
export interface Opening {
  /** The intents that it could resolve, and the attacks that it could answer. */
  intents: Choice[];
  attacks: Choice[];
  /** How it would be taken, if it named no intent. */
  as: 'intent' | 'reaction' | 'outside' | 'no act';
  example: Values;
  /** The intent that it would resolve has an attack to answer. */
  attacked?: boolean;
  /** Changes whenever the same declaration would be taken differently. */
  sense: string;
}

/** How a move ended. */
export interface Settlement extends Payload {
  outcome: 'done' | 'failed' | 'abandoned';
  move: { flow: string; flowSeq: number; name: string; total?: number };
}

/** An intent in words whose time has come, which a deed with no roll can carry out. */
export interface Turn {
  text: string;
  targets: string[];
  /** What the GM has ruled that it does, which replaces the deed's own effects. */
  ruled?: Effect[];
  within: NonNullable<Attack['within']>;
  /** Ends the intent, once the deed has landed. */
  end: Plan;
}

/** A game whose flows have rounds, in which moves are made and defences wait. Neither game knows the other. */
export interface Host {
  /** Each of these two says nothing when the character is in none of its flows. */
  opening(moment: Moment, character: string, move: MoveTraits): Opening | undefined;
  admit(moment: Moment, guest: Guest): Admission | Refusal | undefined;
  /** Whether one of its intents waits for this move to end. */
  waitsFor(state: State, flow: string): boolean;
  settle(table: Table, settlement: Settlement): void;
  /** For a deed with no roll that takes a player's turn. */
  turnOf(moment: Moment, character: string): Turn | Refusal | undefined;
  /** Names the round that the character is in. The host says with `round.ended` when that is over. */
  roundOf(state: State, character: string): string | undefined;

  /** Keeps a defence until an attack meets it. False if neither its maker nor its ward is in one of its flows. */
  raise(table: Table, raised: Raised & { id: string; by: string }, flow: string): boolean;
  /** Whether anything that is still to come in the round may be an attack on this character. */
  isThreatened(state: State, character: string): boolean;
  /** Whether the character was in one of its rounds, and has gone out of it. */
  hasLeft(state: State, character: string): boolean;
  isOutOfReach(state: State, attack: Attack, target: string): boolean;
  defencesAgainst(reading: Reading, attack: Attack, target: string): Raised[];
  spendDefences(table: Table, attack: Attack, target: string): void;
}

/** One use of a move that its character has made before. */
export interface KnownUse {
  id: string;
  title: string;
  group?: string;
  example: Omit<MovePlan, 'move'>;
  /** Whether what it is known to do is harm. Absent if nothing is known. */
  harms?: boolean;
  /** The paths of the example that name it. */
  suggests: string[];
  fields(): Narrowing;
}

/** A move as it is offered for an intent. */
export interface MoveOffer extends MoveTraits {
  /** It is usually made at a foe. */
  aimed: boolean;
  /** It is a blow, which is no use without a foe. */
  attacks: boolean;
  /** It can be made at more than one. */
  atSeveral: boolean;
  about: Proposal['about'];
  /** Ways to fill in its attribute and declaration, the best first. */
  examples(planned?: MovePlan): Iterable<Omit<MovePlan, 'move'>>;
  fields(planned?: MovePlan): Narrowing;
  /** The spells and projects that it could take up again. */
  known(): KnownUse[];
  /** Its own cost and what it is known to do, in words, and the field for the GM's ruling on it. */
  terms(planned: MovePlan): { cost?: string; does?: string; ruling?: z.ZodType };
  /** Whether a ruling is only what its player could have expected. */
  isUsual(planned: MovePlan, ruling: Values): boolean;
}

export interface MoveCall extends MovePlan {
  flow?: string;
  character: string;
  intent: string;
  text?: string;
  target?: string;
}

/** The game whose moves a host waits on. */
export interface Mover {
  /** The moves that this character could spend an intent on, attacks first. */
  offers(reading: Reading, character: string): readonly (MoveTraits & Pick<MoveOffer, 'aimed'>)[];
  offer(reading: Reading, character: string, move: string): MoveOffer | undefined;
  /** Checks a plan as far as it is filled in, and says in a few words what the character would be doing. */
  plan(
    reading: Reading,
    character: string,
    plan: MovePlan,
    target?: string,
  ): (Planned & { text: string }) | Refusal;
  /** Declares the move and, unless it must wait or `roll` is false, rolls it. */
  make(moment: Moment, call: MoveCall, dice: { roll: boolean; entered?: number[] }): Checked;
  /** The dice and the odds of the roll that `make` would go on to, if it would. */
  foresee(reading: Reading, call: MoveCall): { fields(): Narrowing; odds(): Odds | undefined } | undefined;
  /** All that the open moves have to do with what this character could declare, as a text. */
  standingOf(moment: Moment, character: string): string;
  /** Gives a move the effects of the intent that it was to resolve, since its fight is ending. */
  handOver(table: Table, flow: string, effects: Effect[]): void;
  /** Whether a move's dice have fallen, after which it is not called off. */
  hasRolled(state: State, flow: string): boolean;
}

declare module '../core/flow.js' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A merged interface must repeat its parameters.
  interface FlowKind<F> {
    host?: Host;
    mover?: Mover;
  }
}

declare module '../core/condition.js' {
  interface ListKind {
    /** The command that would use, on a foe, the entry that these words name, if its owner can send it now. */
    deedIn?(reading: Reading, sheet: Sheet, words: string): Pick<Wait, 'type' | 'fixed'> | undefined;
  }
}

const hostsIn = remembered(({ flows }: Rules) => [...flows.values()].flatMap(({ host }) => host ?? []));
const moversIn = remembered(({ flows }: Rules) => [...flows.values()].flatMap(({ mover }) => mover ?? []));

export const hostsOf = ({ rules }: Reading): readonly Host[] => hostsIn(rules);

export function moverOf({ rules }: Reading): Mover {
  const [mover] = moversIn(rules);
  if (!mover) throw new Error('No game runs moves.');
  return mover;
}

export function roundOf(reading: Reading, character: string): string | undefined {
  return hostsOf(reading)
    .map((host) => host.roundOf(reading.state, character))
    .find(Boolean);
}

export const hasRoundsKept = (reading: Reading, character: string): boolean =>
  roundOf(reading, character) !== undefined;
