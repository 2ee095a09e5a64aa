import { z } from 'zod';
import { bonusField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { invalidAt } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { isRolled, type Move } from '../../move/pack/compile.js';
import { formulaField } from '../../move/pack/dice.js';
import { findMove } from '../../move/pack/library.js';

/** What any question about a move may say of its roll. */
export const termFields = {
  modifier: bonusField.default(0).describe("All that is added to the dice. The move's cap applies to it."),
  advantage: z.boolean().default(false),
  disadvantage: z.boolean().default(false),
  dice: formulaField().optional().describe("Dice in place of the move's own, such as `d6+d8`."),
};

/** The move, with other dice if they are asked for. */
export function moveWithDice(reading: Reading, id: string, dice: string | undefined): Move | Refusal {
  const move = findMove(reading, id);
  if (move instanceof Refusal || dice === undefined) return move;
  return isRolled(move) ? { ...move, dice } : invalidAt(['dice'], `${move.name} has no roll; leave it out`);
}
