import { z } from 'zod';
import { damageFields, damageOf } from './common/wounds.js';
import type { Effect } from './effect.js';
import { countField, idField } from './fields.js';
import type { State } from './state.js';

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

const blowSchema = z.object(damageFields);

function harmOf(state: State, effect: Effect): number | undefined {
  if (effect.type !== 'damage' && effect.type !== 'wound') return undefined;
  const blow = blowSchema.safeParse(effect);
  return blow.success ? damageOf(state, blow.data) : undefined;
}

/** What is left of an attack on one character after a defence. Armor comes later, as the damage lands. */
export function softened(state: State, attack: readonly Effect[], defence: Defence = {}): Effect[] {
  if (defence.negates) return [];
  const whole = attack.reduce((sum, effect) => sum + (harmOf(state, effect) ?? 0), 0);
  let through = defence.damage === 'half' ? Math.ceil(whole / 2) : (defence.damage ?? whole);
  const avoided = defence.avoidsCondition ? attack.find(({ type }) => type === 'mark') : undefined;
  return attack
    .filter((effect) => effect !== avoided)
    .map((effect) => {
      const harm = harmOf(state, effect);
      if (harm === undefined) return effect;
      const amount = Math.min(harm, through);
      through -= amount;
      const { from, plus, ...rest } = effect;
      return { ...rest, amount };
    });
}
