import { z } from 'zod';
import { readEffect } from '../core/apply-effects.js';
import { applies } from '../core/condition.js';
import { charges, type Stock } from '../core/cost.js';
import { type Effect, effectSchema, type SheetEffect } from '../core/effect.js';
import { countField, idField } from '../core/fields.js';
import type { Reading } from '../core/game.js';
import type { Scope } from '../core/reference.js';
import { Refusal } from '../core/refusal.js';
import type { State } from '../core/state.js';

/** What a defender has done about one attack. */
export const defenceSchema = z.strictObject({
  damage: z
    .union([z.literal('half'), countField])
    .optional()
    .describe('What gets through; by default, all of it.'),
  avoidsCondition: z.boolean().optional(),
  negates: z.boolean().optional().describe('Nothing of the attack lands.'),
  takenBy: idField.optional().describe('Who is hit instead.'),
});
export type Defence = z.output<typeof defenceSchema>;

/** A defence that has been rolled, and waits for its attack. */
export const raisedSchema = z.strictObject({
  id: idField.optional(),
  by: idField.optional().describe('Who made it.'),
  protects: idField,
  defence: defenceSchema,
  presumed: z
    .array(effectSchema)
    .optional()
    .describe('What the attack was said to do, for one that turns out to have no effects.'),
  met: z.boolean().optional().describe('It has met an earlier part of the same attack.'),
});
export type Raised = z.output<typeof raisedSchema>;

/** Harm is lessened, each stock by itself. A condition is avoided whole. */
type Softening<Args> = 'condition' | { stock: Stock; amountOf(args: Args, state: State): number };

declare module '../core/effect.js' {
  interface SheetEffect<Args = unknown> {
    /** What a defence can do to it. By default, only a negation stops it. */
    softened?: Softening<Args>;
  }
}

/** For an effect that hurts by its `amount`. */
export function harms(stock: Stock): Pick<SheetEffect<{ amount: number }>, 'harm' | 'cost' | 'softened'> {
  return { harm: true, cost: charges(stock), softened: { stock, amountOf: ({ amount }) => amount } };
}

/** What an attack would do to one character. */
export interface Force {
  effects: readonly Effect[];
  /** It would leave a lasting effect on them. */
  leaves: boolean;
}

export interface Softened extends Force {
  harm: { whole: number; through: number };
  avoided: boolean;
  /** What the defence can still do, if more of the same attack is to come. */
  left: Defence;
}

function letThrough({ damage }: Defence, harm: number): number {
  return damage === 'half' ? Math.ceil(harm / 2) : Math.min(harm, damage ?? harm);
}

/** What is left of a blow after one defence. Armor comes later, as the damage lands. */
export function soften(reading: Reading, force: Force, defence: Defence, scope: Scope): Softened {
  const dealt = new Map<string, number>();
  const harm = { whole: 0, through: 0 };
  let mayAvoid = defence.avoidsCondition ?? false;
  const effects: Effect[] = [];
  for (const effect of force.effects) {
    const read = applies(reading, effect, scope) ? readEffect(reading, effect, scope, []) : undefined;
    const ready = read instanceof Refusal ? undefined : read;
    const how = ready?.kind.on === 'character' ? ready.kind.softened : undefined;
    if (how === 'condition' && mayAvoid) mayAvoid = false;
    else if (how === undefined || how === 'condition') effects.push(effect);
    else {
      // Counted on from the harm before it, so that two parts of one blow round up only once.
      const before = dealt.get(how.stock.of) ?? 0;
      const whole = how.amountOf(ready?.args, reading.state);
      const amount = letThrough(defence, before + whole) - letThrough(defence, before);
      dealt.set(how.stock.of, before + whole);
      harm.whole += whole;
      harm.through += amount;
      const { plus, ...rest } = effect;
      effects.push({ ...rest, amount });
    }
  }
  const leaves = force.leaves && !mayAvoid;
  const avoided = !!defence.avoidsCondition && (!mayAvoid || force.leaves);
  const damage =
    typeof defence.damage === 'number' ? Math.max(0, defence.damage - harm.through) : defence.damage;
  return {
    effects,
    leaves,
    harm,
    avoided,
    left: { ...defence, damage, avoidsCondition: mayAvoid && !avoided },
  };
}
