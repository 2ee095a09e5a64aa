import { z } from 'zod';
import { bonusField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt } from '../../core/parse.js';
import { allOrRefusal, Refusal } from '../../core/refusal.js';
import { quoted, whatWouldWork } from '../../core/words.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import { diceText, readDice, slipInDice } from '../../games/moves/pack/dice.js';
import { findMove } from '../../games/moves/pack/library.js';
import { givenPathsOf } from '../../games/moves/rules/banding.js';
import type { Given } from '../../games/moves/rules/handful.js';

/** What any question about a move may say of its roll. */
export const termFields = {
  modifier: bonusField
    .default(0)
    .describe("The attribute and all the modifiers. The move's cap applies to it."),
  advantage: z.boolean().default(false),
  disadvantage: z.boolean().default(false),
  dice: diceText().optional().describe("Dice in place of the move's own, such as `d6+d8`."),
  given: z
    .string()
    .max(LIMITS.expression)
    .optional()
    .describe(
      'What the references in its dice and bands stand for, such as `sheet.resources.stress=2,ruling.risk=high`.',
    ),
};

function withDice(move: Move, dice: string): Move | Refusal {
  if (!isRolled(move)) return invalidAt(['dice'], `${move.name} has no roll; leave it out`);
  const slip = slipInDice(readDice(dice, move.namedDice));
  if (!slip) return { ...move, dice };
  // In an address, the plus of `d6+d8` arrives as a space.
  const added = dice.replaceAll(' ', '+');
  return slipInDice(readDice(added, move.namedDice))
    ? invalidAt(['dice'], slip.message)
    : { ...move, dice: added };
}

function valuesOf(move: Move, given: string): Given | Refusal {
  const known = givenPathsOf(move);
  const entries = allOrRefusal(given.split(','), (pair) => {
    const [name = '', value] = pair.split('=').map((part) => part.replace(/^[\s+$]+/, '').trim());
    if (value === undefined)
      return invalidAt(['given'], `${quoted(pair)} must be a reference, "=" and a value`);
    if (!known.includes(name))
      return invalidAt(['given'], `the roll does not read ${quoted(name)}. ${whatWouldWork(name, known)}`);
    return [
      name,
      /^-?\d{1,6}$/.test(value) ? Number(value) : /^(true|false)$/.test(value) ? value === 'true' : value,
    ] as const;
  });
  return entries instanceof Refusal ? entries : Object.fromEntries(entries);
}

/** The move with the dice that are asked for, and what is given for its references. */
export function moveAsAsked(
  reading: Reading,
  { move: id, dice, given }: { move: string; dice?: string; given?: string },
): { move: Move; values: Given } | Refusal {
  const found = findMove(reading, id);
  const move = found instanceof Refusal || dice === undefined ? found : withDice(found, dice);
  if (move instanceof Refusal) return move;
  const values = given === undefined ? {} : valuesOf(move, given);
  return values instanceof Refusal ? values : { move, values };
}
