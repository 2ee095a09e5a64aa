import { z } from 'zod';
import { refuseEntered } from './dice.js';
import type { Effect } from './effect.js';
import { listOf, OFTEN } from './fields.js';
import type { Reading } from './game.js';
import { LIMITS } from './limits.js';
import { isRecord, own } from './records.js';
import { pathsIn, readsSecret, type Scope } from './reference.js';
import { Refusal, type Verdict } from './refusal.js';
import { type Audience, GMS_ONLY } from './seat.js';
import type { Table } from './table.js';
import { screenOf } from './veil.js';
import { atLeast } from './arguments.js';
import { formulaIn } from './expression-value.js';
import { type Formula, sidesOf } from './formula.js';
import { formulaText } from './formula-text.js';
import { fillSlots, type Spot, spotsIn } from './expression-slots.js';
import { Slip } from './expression.js';
import { throwFormula } from './formula-throwing.js';

const TITLE = 'Your own dice for amounts';

export const amountDiceField = z
  .record(
    z.string().regex(/^d[1-9]\d{0,6}$/, { error: 'must be a die, such as "d8"' }),
    listOf(z.int().min(1)),
  )
  .refine(
    (bag) => Object.entries(bag).every(([die, faces]) => faces.every((face) => face <= Number(die.slice(1)))),
    'holds a face that its die does not have',
  )
  .optional()
  .describe(
    'Real dice for any amount that is rolled, such as damage: `{"d8": [5]}`. The server rolls what is not here.',
  )
  .meta({ title: TITLE });

/** Sets aside the dice that a command brings for its amounts, wherever they come to be thrown. */
export function takeAmountDice(table: Table, command: unknown): Verdict {
  const typed =
    isRecord(command) && command.amountDice ? amountDiceField.parse(command.amountDice) : undefined;
  if (!typed) return undefined;
  table.amountDice.typed = typed;
  return refuseEntered(table.state, 'dice');
}

function diceFormula(reading: Reading, spot: Spot, scope: Scope): Formula | undefined {
  const formula = formulaIn(reading, spot.text, scope, spot.wanted);
  return formula instanceof Slip || sidesOf(formula).length === 0 ? undefined : formula;
}

const isSecret = (reading: Reading, { text }: Spot, scope: Scope): boolean =>
  pathsIn(text).some((path) => readsSecret(reading, scope, path, scope.actor));

/** The dice that an effect's amounts would throw. With `openly`, it leaves out those that a secret decides. */
export function sidesForAmounts(
  reading: Reading,
  effect: Effect,
  scope: Scope,
  { openly = false } = {},
): number[] {
  const kind = reading.rules.effects.get(effect.type);
  const formulas = (kind ? spotsIn(kind.fields, effect) : [])
    .filter((spot) => !openly || !isSecret(reading, spot, scope))
    .map((spot) => diceFormula(reading, spot, scope));
  return formulas.flatMap((formula) => (formula ? sidesOf(formula) : []));
}

/** The `amountDice` field for a command that may go on to apply one of these lists, or no field if there is nothing to type. */
export function amountDiceFor(
  reading: Reading,
  scope: Scope,
  lists: readonly (readonly Effect[])[],
): z.ZodType | undefined {
  if (reading.state.dice === 'server') return undefined;
  const throws = lists.map((effects) =>
    effects.flatMap((effect) => sidesForAmounts(reading, effect, scope, { openly: true })),
  );
  const sizes = [...new Set(throws.flat())].sort((a, b) => a - b);
  if (sizes.length === 0) return undefined;
  const fields = sizes.map((size) => {
    const most = Math.max(...throws.map((sides) => sides.filter((other) => other === size).length));
    const title = `If an amount is rolled: your own ${most > 1 ? most : ''}d${size}`;
    return [
      `d${size}`,
      z
        .array(z.int().min(1).max(size))
        .max(most)
        .optional()
        .meta({ title, ...OFTEN }),
    ] as const;
  });
  return z
    .strictObject(Object.fromEntries(fields))
    .optional()
    .meta({ title: TITLE, ...OFTEN });
}

/** Takes a whole throw from the dice that the table typed, or else none of them. */
function typedFor({ amountDice }: Table, sides: readonly number[]): number[] | undefined {
  const left = new Map(Object.entries(amountDice.typed).map(([die, faces]) => [die, [...faces]]));
  const faces = sides.flatMap((size) => left.get(`d${size}`)?.shift() ?? []);
  if (faces.length < sides.length) return undefined;
  amountDice.typed = Object.fromEntries(left);
  return faces;
}

export interface Occasion {
  scope: Scope;
  reason: string | undefined;
  /** Those whom it lands on. */
  to: readonly string[];
  /** Effects with the same key share their throws, so that one blast deals all its targets the same. */
  shared?: { key: string; totals: Map<string, number> };
}

function audienceOf(table: Table, spot: Spot, { scope, to }: Occasion): Audience | undefined {
  const others = to.filter((id) => id !== scope.actor);
  const isAtHidden = others.some((id) => own(table.state.characters, id)?.hidden);
  return isAtHidden || isSecret(table, spot, scope)
    ? GMS_ONLY
    : screenOf(own(table.state.characters, String(scope.actor)));
}

/** Throws the dice of an effect's amounts, and gives it with the totals in their place. Past the limit, it gives nothing. */
export function withAmountsThrown(table: Table, effect: Effect, occasion: Occasion): Effect | undefined {
  const { scope, reason, shared } = occasion;
  const [kind, count] = [table.rules.effects.get(effect.type), sidesForAmounts(table, effect, scope).length];
  if (!kind || count === 0) return effect;
  if (table.amountDice.thrown + count > LIMITS.amountDice) return undefined;
  const actor = typeof scope.actor === 'string' ? own(table.state.characters, scope.actor) : undefined;
  const who = actor ? { character: actor.id } : { roller: table.seat.name };

  function expression(spot: Spot): unknown {
    const formula = diceFormula(table, spot, scope);
    if (!formula) return spot.text;
    const [text, sides] = [formulaText(formula), sidesOf(formula)];
    const key = `${shared?.key ?? ''} ${spot.path.map(String).join()} ${text}`;
    const total =
      shared?.totals.get(key) ??
      table.before(audienceOf(table, spot, occasion), () => {
        table.amountDice.thrown += sides.length;
        return throwFormula(table, formula, { formula: text, reason, ...who }, typedFor(table, sides));
      });
    if (total instanceof Refusal) throw new Error(total.detail);
    shared?.totals.set(key, total);
    return atLeast(spot, total);
  }
  return { ...fillSlots(kind.fields, effect, { expression }), type: effect.type };
}
