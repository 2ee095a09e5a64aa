import { z } from 'zod';
import type { Effect } from '../../../core/effect.js';
import { own } from '../../../core/records.js';
import { counted, listed, spelledOut } from '../../../core/words.js';

export const labels = z.record(z.string(), z.string()).describe("The start of each intent's text.");

export const quotedLabel =
  (all: Record<string, string>) =>
  (id: string): string =>
    `"${own(all, id) ?? id}"`;

/** The effects that a fight mostly deals in, as the table says them. */
const AMOUNTS: Record<string, (amount: number) => string> = {
  damage: (amount) => `${amount} damage`,
  wound: (amount) => counted(amount, 'Wound'),
  heal: (amount) => `${counted(amount, 'Wound')} healed`,
  'mark-ticks': (amount) => counted(amount, 'tick'),
  'lose-sanity': (amount) => `${amount} Sanity lost`,
};

function effectName({ type, amount, name, resource }: Effect): string {
  if (type === 'mark' && typeof name === 'string') return `the condition "${name}"`;
  if (type === 'spend' && typeof resource === 'string' && typeof amount === 'number')
    return `${amount} ${spelledOut(resource)}`;
  if (typeof amount !== 'number') return type === 'wound' ? 'a Wound' : spelledOut(type);
  return own(AMOUNTS, type)?.(amount) ?? `${spelledOut(type)} (${amount})`;
}

export const effectNames = (effects: readonly Effect[]): string => listed(effects.map(effectName));
