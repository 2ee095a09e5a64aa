import { z } from 'zod';
import { applyEffects, demandEffects } from '../core/apply-effects.js';
import { holds } from '../core/condition.js';
import { roll, type Throw } from '../core/dice.js';
import type { Reading } from '../core/game.js';
import type { Odds } from '../core/odds.js';
import { sortedEntries } from '../core/records.js';
import { againstRules, Refusal, type Verdict } from '../core/refusal.js';
import { defineSetting } from '../core/setting.js';
import { sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { spelledOut, stopped } from '../core/words.js';
import { moveRolled } from './events.js';
import type { Modifier, MoveFlow } from './flow.js';
import { spendForward } from './forward.js';
import { type Handful, handfulOf, keptOf, sidesOf, sum } from './handful.js';
import { covers } from './pack/band.js';
import type { Move } from './pack/compile.js';
import { moveOf } from './pack/library.js';
import { obstacleTo } from './requirements.js';
import { causeOf, flowScope } from './scope.js';
import { concernsOf } from './stability.js';
import { edgesOf, modifiersFor } from './terms.js';
import { bandOdds } from './totals.js';

export const advantage = defineSetting('advantage', z.enum(['keepBest', 'rollTwice']), 'keepBest');

/** What is thrown, and what is added to it. */
interface Terms {
  handful: Handful;
  modifiers: Modifier[];
}

export function termsOf(reading: Reading, flow: MoveFlow): Terms {
  const handful = handfulOf(moveOf(reading, flow), edgesOf(reading, flow), advantage.of(reading.state));
  return { handful, modifiers: modifiersFor(reading, flow, handful.bonus) };
}

const bonusOf = ({ modifiers }: Terms): number => sum(modifiers.map(({ value }) => value));

function flagsOf(reading: Reading, flow: MoveFlow): string[] {
  const scope = flowScope(reading, flow);
  const flags = sortedEntries(moveOf(reading, flow).flags);
  return flags.filter(([, condition]) => holds(reading, condition, scope)).map(([flag]) => flag);
}

function bandFor(move: Move, total: number): Move['bands'][number] {
  const reached = move.bands.find((candidate) => covers(candidate, total));
  if (!reached) throw new Error(`No band of "${move.id}" covers ${total}.`);
  return reached;
}

export function oddsOfBands(reading: Reading, flow: MoveFlow): Odds {
  const terms = termsOf(reading, flow);
  return bandOdds(moveOf(reading, flow).bands, terms.handful, bonusOf(terms));
}

function band(table: Table, flow: MoveFlow, { dice, source }: Throw, terms: Terms, flags: string[]): void {
  const { handful, modifiers } = terms;
  const kept = keptOf(handful, dice);
  const total = sum(kept) + bonusOf(terms);
  const reached = bandFor(moveOf(table, flow), total);
  const told = {
    character: flow.character,
    deed: flow.deed,
    bandName: reached.name ?? spelledOut(reached.id),
  };
  table.record(moveRolled, { dice, kept, modifiers, total, band: reached.id, source, flags, ...told });
}

/** A pass does not outlive what it rested on, such as a provisional use that another cast has taken. */
export function obstacleToRoll(reading: Reading, flow: MoveFlow): Verdict {
  const lapsed = flow.stable ? concernsOf(reading, flow).find(({ binding }) => binding) : undefined;
  if (lapsed)
    return againstRules(`${stopped(lapsed.text)} Revise the declaration, so that the GM checks it again.`);
  return obstacleTo(reading, moveOf(reading, flow), flow);
}

/** The terms are fixed first, and the cost is paid before the dice fall, so that no refusal can depend on them. */
export function payAndRoll(table: Table, flow: MoveFlow, entered: number[] | undefined): Verdict {
  const move = moveOf(table, flow);
  const flags = flagsOf(table, flow);
  const terms = termsOf(table, flow);
  const before = sheetOf(table.state, flow.character);
  const refusal =
    obstacleToRoll(table, flow) ??
    demandEffects(table, move.cost, { ...causeOf(table, flow, move.name), path: ['cost'] });
  if (refusal) return refusal;
  const thrown = roll(table, sidesOf(terms.handful), { entered });
  if (thrown instanceof Refusal) return thrown;
  band(table, flow, thrown, terms, flags);
  spendForward(table, flow, before);
  return undefined;
}

/** The same for a move with no roll, whose machine has found that the cost can be paid. */
export function pay(table: Table, flow: MoveFlow): void {
  applyEffects(table, moveOf(table, flow).cost, causeOf(table, flow, flow.name));
}
