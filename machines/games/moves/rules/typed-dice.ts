import { z } from 'zod';
import type { Narrowing } from '../../../core/command.js';
import { diceField, diceFieldFor } from '../../../core/dice.js';
import type { Effect } from '../../../core/effect.js';
import { amountDiceFor } from '../../../core/amounts.js';
import { diceIn, sidesOf } from '../../../core/formula.js';
import { fudgeIn } from '../../../core/formula-throwing.js';
import type { Reading } from '../../../core/game.js';
import { Refusal } from '../../../core/refusal.js';
import { spelledOut } from '../../../core/words.js';
import { isRolled, type Move } from '../pack/compile.js';
import { moveOf } from '../pack/library.js';
import type { MoveFlow } from './flow.js';
import { formulasOf, sidesIn } from './handful.js';
import { hasSecretDice, termsOf } from './roll.js';
import { type Attempt, flowScope, scopeOf } from './scope.js';

/** For each band, all that follows from it with nothing more asked. */
const effectsAtOnce = (move: Move): Effect[][] =>
  move.bands.map(({ effects, asks, finally: last }) => [
    ...[move.cost, effects, move.always].flat(),
    ...(asks.length === 0 ? [...last, ...move.finally] : []),
  ]);

/** The `amountDice` field for a command that may carry a move with no roll through to its outcome. */
export const amountDiceWithNoRoll = (
  reading: Reading,
  move: Move,
  attempt: Attempt,
): z.ZodType | undefined =>
  isRolled(move) ? undefined : amountDiceFor(reading, scopeOf(reading, move, attempt), effectsAtOnce(move));

function rollField(reading: Reading, flow: MoveFlow): z.ZodType | undefined {
  const terms = termsOf(reading, flow);
  if (terms instanceof Refusal) return undefined;
  if (hasSecretDice(moveOf(reading, flow), terms)) return diceField;
  const [formulas, sides] = [formulasOf(terms.handful), sidesIn(terms.handful)];
  if (fudgeIn(formulas).includes(true))
    return z
      .array(
        z
          .int()
          .min(-1)
          .max(Math.max(...sides)),
      )
      .length(sides.length)
      .optional()
      .meta({
        title: 'Your own dice (a Fudge die is -1, 0 or 1)',
      });
  const labels = formulas
    .flatMap(diceIn)
    .flatMap((dice) =>
      sidesOf(dice).map((size) => `${dice.name === undefined ? '' : `${spelledOut(dice.name)} `}d${size}`),
    );
  return sides.length > 0 ? diceFieldFor(reading.state, sides, labels) : undefined;
}

/** The fields in which a table with real dice types those of a move's roll. */
export function typedDiceFields(reading: Reading, flow: MoveFlow): Narrowing {
  if (reading.state.dice === 'server') return { dice: undefined };
  const amountDice = amountDiceFor(reading, flowScope(reading, flow), effectsAtOnce(moveOf(reading, flow)));
  return { dice: rollField(reading, flow), amountDice };
}
