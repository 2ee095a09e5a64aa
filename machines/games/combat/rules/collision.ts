import { roll } from '../../../core/dice.js';
import type { Path } from '../../../core/parse.js';
import { Refusal, type Verdict } from '../../../core/refusal.js';
import { narrowed } from '../../../core/seat.js';
import { attributeOf, sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import { titled } from '../../../core/words.js';
import { collisionConcluded, collisionSettled, intentOvercome, sideRolled } from '../events/collision.js';
import { note } from '../events/intent-event.js';
import { budgetOf } from '../state/budget.js';
import type { CollisionKind, Fight, Side } from '../state/flow.js';
import { intentOf, labelsOf, secrecyOf, secrecyOfAll } from '../state/intents.js';
import { callOffMove } from './resolution.js';

export const D20 = [20];

/** A d20, the attribute, and the Proficiency Bonus if trained. Neither a 1 nor a 20 is special. */
export function rollSide(
  table: Table,
  fight: Fight,
  kind: CollisionKind,
  side: Side,
  dice: { entered?: number[]; path: Path },
): Verdict {
  const intent = intentOf(fight, side.intent);
  const sheet = sheetOf(table.state, intent.character);
  const { clashBonus } = budgetOf(sheet);
  const modifiers = [
    { value: attributeOf(sheet, side.attribute), reason: titled(side.attribute) },
    ...(side.trained ? [{ value: sheet.proficiency ?? 0, reason: 'Proficiency Bonus' }] : []),
    ...(kind === 'clash' && clashBonus ? [{ value: clashBonus, reason: 'clash bonus' }] : []),
    ...(side.modifier ? [{ value: side.modifier, reason: 'circumstances' }] : []),
  ];
  return table.before(narrowed(secrecyOf(table.state, intent), screenOf(sheet)), () => {
    const thrown = roll(table, D20, dice);
    if (thrown instanceof Refusal) return thrown;
    const [die = 0] = thrown.dice;
    const total = modifiers.reduce((sum, { value }) => sum + value, die);
    note(table, sideRolled, intent, { die, modifiers, total, source: thrown.source });
    return undefined;
  });
}

export const isRolled = ({ collision }: Fight): boolean =>
  !!collision && collision.sides.every(({ total }) => total !== undefined);

export const isTied = ({ collision }: Fight): boolean =>
  !!collision?.places?.some(({ length }) => length > 1);

function placesOf(state: State, fight: Fight, sides: readonly Side[]): string[][] {
  // Winning ties is worth less than a point.
  const score = ({ intent, total = 0 }: Side): number =>
    total + (budgetOf(sheetOf(state, intentOf(fight, intent).character)).winsTies ? 0.5 : 0);
  const scores = [...new Set(sides.map(score))].sort((a, b) => b - a);
  return scores.map((level) => sides.filter((side) => score(side) === level).map(({ intent }) => intent));
}

export function compareTotals(table: Table, fight: Fight): void {
  if (!fight.collision) return;
  const { kind, sides } = fight.collision;
  const places = placesOf(table.state, fight, sides);
  const order = places.flat();
  const open = sides.filter(({ intent }) => !sheetOf(table.state, intentOf(fight, intent).character).veiled);
  const totals = Object.fromEntries(open.map(({ intent, total = 0 }) => [intent, total]));
  table.record(
    collisionConcluded[kind],
    { totals, order, places, labels: labelsOf(fight, order) },
    secrecyOfAll(table.state, fight, order),
  );
}

/** Fixes the order. In a contest, all but the first place are overcome. */
export function settleCollision(table: Table, fight: Fight, ruled?: string[][]): void {
  const places = ruled ?? fight.collision?.places;
  if (!fight.collision || !places) return;
  const { kind } = fight.collision;
  const order = places.flat();
  const data = { kind, places, labels: labelsOf(fight, order), byGm: ruled !== undefined };
  table.record(collisionSettled, data, secrecyOfAll(table.state, fight, order));
  if (kind !== 'contest') return;
  for (const loser of places
    .slice(1)
    .flat()
    .map((id) => intentOf(fight, id))) {
    note(table, intentOvercome, loser, {});
    callOffMove(table, loser);
  }
}
