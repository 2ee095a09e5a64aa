import type { z } from 'zod';
import type { Fields } from '../core/command.js';
import { doesHarm, type Effect } from '../core/effect.js';
import { choiceField, listOf } from '../core/fields.js';
import type { Reading } from '../core/game.js';
import { isRecord } from '../core/records.js';
import { type Sheet, sheetChoices } from '../core/sheet.js';
import { listed } from '../core/words.js';
import { goesWithBlow } from './attack.js';
import { likelyFoe } from './likely-foe.js';

/** Whom a spell or an item is for. A mark may be a curse or a blessing, so it is for `either`. */
export type Bent = 'foe' | 'friend' | 'either';

/** Goes by what falls on its target: a price that its user pays is no reason to aim it. */
export function bentOf(reading: Reading, all: readonly Effect[] = []): Bent | undefined {
  const effects = all.filter((effect) => goesWithBlow(reading, effect));
  if (effects.length === 0) return undefined;
  if (doesHarm(reading, effects)) return 'foe';
  const bents = effects.map((effect): Bent => {
    const kind = reading.rules.effects.get(effect.type);
    if (kind?.on !== 'character' || kind.softened !== 'condition') return 'friend';
    const { type, to, when, unless, ...fields } = effect;
    const read = kind.fields.safeParse(fields).data;
    const value = isRecord(read) ? read.value : undefined;
    if (typeof value !== 'number') return 'either';
    return value < 0 ? 'foe' : 'friend';
  });
  return (['friend', 'foe'] as const).find((bent) => bents.includes(bent)) ?? 'either';
}

/** How an offer of a spell or an item is aimed. */
export interface Aim {
  /** For its title, as in " on Orc". */
  on: string;
  sense?: string;
  example: Fields;
  suggests: string[];
  field: () => z.ZodType;
}

interface Aiming {
  user: Sheet;
  effects?: readonly Effect[];
  /** Whom it can reach. */
  among: readonly Sheet[];
  /** Whom its user has said that it is for. */
  meant?: readonly string[];
}

function foeAmong(reading: Reading, { user, among }: Aiming): Sheet[] {
  const likely = likelyFoe(reading, user);
  if (likely && among.some(({ id }) => id === likely.id)) return [likely];
  return among.filter(({ side, hidden, down }) => side !== user.side && !hidden && !down).slice(0, 1);
}

/** Only what is known to be friendly falls on its user unasked. The rest is aimed at a foe, or asks at whom. */
export function aimOf(reading: Reading, aiming: Aiming): Aim {
  const { user, effects, among, meant = [] } = aiming;
  const bent = bentOf(reading, effects);
  const named = among.filter(({ id }) => meant.includes(id));
  const aimed = named.length > 0 || bent !== 'foe' ? named : foeAmong(reading, aiming);
  const targets = aimed.map(({ id }) => id);
  const mustSay = bent === 'foe' || bent === 'either';
  const field = (): z.ZodType => {
    const list = listOf(choiceField(sheetChoices(among)));
    return mustSay
      ? list.min(1).describe('Whom its effects land on.')
      : list.optional().describe('With nobody picked, on its user.');
  };
  if (aimed.length === 0)
    return { on: '', example: mustSay ? { targets: [user.id] } : {}, suggests: [], field };
  const on = ` on ${listed(aimed.map(({ name }) => name))}`;
  return { on, sense: targets.join(), example: { targets }, suggests: ['targets'], field };
}
