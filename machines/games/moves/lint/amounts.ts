import { hasDice, partsOf } from '../../../core/expression-sense.js';
import { type Expression, Slip } from '../../../core/expression.js';
import { formulaOf } from '../../../core/formula.js';
import { type Fault, slipFault } from '../pack/fault.js';
import type { Place } from './place.js';

const refers = (part: Expression | undefined): boolean =>
  part !== undefined && partsOf(part).some(({ kind }) => kind === 'reference');

/** Whether the table decides how many dice this part throws. */
function varies(part: Expression): boolean {
  if (part.kind === 'dice') return part.die !== undefined && refers(part.count);
  return part.kind === 'call' && part.name === 'if' && refers(part.args[0]);
}

/** Refuses dice that are past the limits of a roll, whatever the references around them come to. */
export function lintAmountDice(amount: Expression, { path }: Place): Fault[] {
  for (const part of partsOf(amount)) {
    if (!hasDice(part) || partsOf(part).some(varies)) continue;
    const formula = formulaOf(part, () => 1);
    if (formula instanceof Slip) return [slipFault(formula, path, 'Throw fewer or smaller dice.')];
  }
  return [];
}
