import { z } from 'zod';
import { demandEffects } from '../core/apply-effects.js';
import { holds } from '../core/condition.js';
import { roll, type Throw } from '../core/dice.js';
import type { Reading } from '../core/game.js';
import { type Odds, oddsOf } from '../core/odds.js';
import { sortedEntries } from '../core/records.js';
import { againstRules, Refusal, type Verdict } from '../core/refusal.js';
import { defineSetting } from '../core/setting.js';
import { attributeOf, sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { spelledOut, stopped, titled } from '../core/words.js';
import { moveRolled } from './events.js';
import type { Modifier, MoveFlow } from './flow.js';
import { forwardFor, spendForward } from './forward.js';
import { covers } from './pack/band.js';
import type { Move } from './pack/compile.js';
import { moveOf } from './pack/library.js';
import { obstacleTo } from './requirements.js';
import { causeOf, flowScope } from './scope.js';
import { concernsOf } from './stability.js';

export const advantage = defineSetting('advantage', z.enum(['keepBest', 'rollTwice']), 'keepBest');

const TWO_D6 = [6, 6];

/** The dice to throw, and which of them count. */
export interface Handful {
  sides: number[];
  keep(dice: readonly number[]): number[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 1 with advantage, -1 with disadvantage. Neither stacks, and they cancel. */
function edgeOf(reading: Reading, flow: MoveFlow): number {
  const { helpers } = moveOf(reading, flow);
  const helped = flow.helpers.some(({ role }) =>
    helpers.some((helper) => helper.role === role && helper.advantage),
  );
  return Number(flow.advantage || helped) - Number(flow.disadvantage);
}

export function handfulFor(reading: Reading, flow: MoveFlow): Handful {
  const edge = edgeOf(reading, flow);
  if (edge === 0) return { sides: TWO_D6, keep: (dice) => [...dice] };
  if (advantage.of(reading.state) === 'rollTwice') {
    return {
      sides: [...TWO_D6, ...TWO_D6],
      keep(dice) {
        const [first, second] = [dice.slice(0, TWO_D6.length), dice.slice(TWO_D6.length)];
        return edge * (sum(second) - sum(first)) > 0 ? second : first;
      },
    };
  }
  return {
    sides: [...TWO_D6, 6],
    keep: (dice) => dice.toSpliced(dice.lastIndexOf(edge > 0 ? Math.min(...dice) : Math.max(...dice)), 1),
  };
}

export function modifiersFor({ state }: Reading, flow: MoveFlow): Modifier[] {
  const sheet = sheetOf(state, flow.character);
  const { attribute } = flow;
  const own =
    attribute === undefined ? [] : [{ value: attributeOf(sheet, attribute), reason: titled(attribute) }];
  return [...own, ...forwardFor(sheet, flow), ...flow.modifiers];
}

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
  const move = moveOf(reading, flow);
  const handful = handfulFor(reading, flow);
  const bonus = sum(modifiersFor(reading, flow).map(({ value }) => value));
  return oddsOf(
    handful.sides,
    move.bands.map(({ id }) => id),
    (dice) => bandFor(move, sum(handful.keep(dice)) + bonus).id,
  );
}

function band(table: Table, flow: MoveFlow, { dice, source }: Throw, flags: string[]): void {
  const kept = handfulFor(table, flow).keep(dice);
  const modifiers = modifiersFor(table, flow);
  const total = sum(kept) + sum(modifiers.map(({ value }) => value));
  const reached = bandFor(moveOf(table, flow), total);
  const told = {
    character: flow.character,
    deed: flow.deed,
    bandName: reached.name ?? spelledOut(reached.id),
  };
  table.record(moveRolled, { dice, kept, modifiers, total, band: reached.id, source, flags, ...told });
  spendForward(table, flow);
}

/** A pass does not outlive what it rested on, such as a provisional use that another cast has taken. */
export function obstacleToRoll(reading: Reading, flow: MoveFlow): Verdict {
  const lapsed = flow.stable ? concernsOf(reading, flow).find(({ binding }) => binding) : undefined;
  if (lapsed)
    return againstRules(`${stopped(lapsed.text)} Revise the declaration, so that the GM checks it again.`);
  return obstacleTo(reading, moveOf(reading, flow), flow);
}

/** The cost is paid before the dice fall, so that no refusal can depend on them. */
export function payAndRoll(table: Table, flow: MoveFlow, entered: number[] | undefined): Verdict {
  const move = moveOf(table, flow);
  const flags = flagsOf(table, flow);
  const refusal =
    obstacleToRoll(table, flow) ??
    demandEffects(table, move.cost, { ...causeOf(table, flow, move.name), path: ['cost'] });
  if (refusal) return refusal;
  const thrown = roll(table, handfulFor(table, flow).sides, { entered });
  if (thrown instanceof Refusal) return thrown;
  band(table, flow, thrown, flags);
  return undefined;
}
