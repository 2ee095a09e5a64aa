import type { Defence } from './defence.js';
import type { Choice } from './fields.js';
import type { Moment, Reading } from './game.js';
import { firstRefusal, type Refusal, type Verdict } from './refusal.js';
import type { State } from './state.js';
import type { Table } from './table.js';

/** A move that asks to resolve an intent. */
export interface Guest {
  flow: string;
  character: string;
  intent: string;
  target?: string;
  /** Whether it is a move that answers an attack, and which attack it names. */
  defends: boolean;
  against?: string;
}

export interface Admission {
  /** The flow that waits for the move. */
  flow: string;
  target?: string;
  /** There is an attack for the move to soften. */
  attacked: boolean;
  /** The stability ruling that the GM gave beforehand. */
  ruling?: Record<string, unknown>;
}

/** How a move ended. */
export interface Settlement {
  outcome: 'done' | 'failed' | 'abandoned';
  move: { flow: string; flowSeq: number; name: string; total?: number };
  protects: string;
  defence?: Defence;
}

/** A game whose flows can wait while a move runs inside them. Neither game knows the other. */
export interface Host {
  /** The intents that this character could resolve with a move now, and the attacks that it could answer. */
  openings(moment: Moment, character: string): { intents: Choice[]; attacks: Choice[] };
  /** Says nothing when the character is in none of its flows. */
  admit(table: Table, guest: Guest): Admission | Refusal | undefined;
  /** Why a flow that runs inside it may not go on for now. */
  pauses(reading: Reading, flow: string): Verdict;
  /** Whether the character is in one of its flows, which then says with `round.ended` when their rounds end. */
  keepsRounds(state: State, character: string): boolean;
  settle(table: Table, settlement: Settlement): void;
}

export function refusePaused(reading: Reading, flow: string): Verdict {
  return firstRefusal(reading.rules.hosts, (host) => host.pauses(reading, flow));
}

export function hasRoundsKept({ rules, state }: Reading, character: string): boolean {
  return rules.hosts.some((host) => host.keepsRounds(state, character));
}
