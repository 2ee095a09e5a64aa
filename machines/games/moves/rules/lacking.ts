import { readEffect, refuseEffects } from '../../../core/apply-effects.js';
import type { Reading } from '../../../core/game.js';
import { Refusal } from '../../../core/refusal.js';
import type { Sheet } from '../../../core/sheet.js';
import { listed, spelledOut, withArticle } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import { fitsNothing } from '../pack/field-bounds.js';
import { choicesFor } from '../pack/field.js';
import { surroundingsOf, scopeOf } from './scope.js';

/** All the things that a character would need to have for a move, where a refusal names only the first. */
export function whatIsLacking(reading: Reading, move: Move, { id: character }: Sheet): string | undefined {
  const around = surroundingsOf(reading, move, { character });
  const toPick = Object.entries(move.declaration)
    .filter(([, field]) => !field.optional && choicesFor(field, around)?.length === 0)
    .map(([key, { title }]) => withArticle(title?.toLowerCase() ?? spelledOut(key)));

  const scope = scopeOf(reading, move, { character });
  const toPay = move.cost.flatMap((effect) => {
    const read = readEffect(reading, effect, scope, []);
    const refusal = refuseEffects(reading, [effect], { to: [character], scope: () => scope });
    if (read instanceof Refusal || read.kind.on === 'scene' || refusal?.code !== 'against-rules') return [];
    return read.kind.price?.(read.args) ?? [];
  });
  const things = [...toPick, ...toPay];
  const [key, barred] =
    Object.entries(move.declaration).find(([, field]) => fitsNothing(field, around)) ?? [];
  if (key !== undefined && things.length === 0)
    return `The sheet allows no ${barred?.title ?? spelledOut(key)} for ${move.name} now.`;
  return things.length > 0 ? `${move.name} needs ${listed(things)}.` : undefined;
}
