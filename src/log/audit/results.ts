import { z } from 'zod';
import { sourceSchema, type Throw } from '../../../machines/core/dice.js';
import { formulaOf, resultOf, sidesOf } from '../../../machines/core/formula.js';
import { sum } from '../../../machines/core/expression-operations.js';
import { readExpression, Slip } from '../../../machines/core/expression.js';
import { sameJson } from '../../../machines/core/records.js';
import { ExportFault, type Place } from '../export/export-fault.js';

/** Any game's event that has these fields tells the result of a roll. */
const resultSchema = z.object({
  source: sourceSchema,
  dice: z.array(z.int()).optional(),
  die: z.int().optional(),
  kept: z.array(z.int()).optional(),
  modifiers: z.array(z.object({ value: z.int() })).optional(),
  total: z.int().optional(),
  thrown: z.string().optional(),
  pooled: z.boolean().optional(),
});

export interface Result
  extends Throw, Pick<z.output<typeof resultSchema>, 'modifiers' | 'total' | 'thrown' | 'pooled'> {
  kept: number[];
}

export function resultIn(data: unknown): Result | undefined {
  const told = resultSchema.safeParse(data).data;
  const dice = told?.die === undefined ? told?.dice : [told.die];
  return told && dice && { ...told, dice, kept: told.kept ?? dice };
}

export interface Cast extends Throw {
  sides: number[];
}

function totalOf(
  place: Place,
  { thrown, dice, kept, modifiers = [], pooled }: Result,
  { sides }: Cast,
): number {
  const added = pooled ? 0 : sum(modifiers.map(({ value }) => value));
  if (thrown === undefined) return sum(kept) + added;
  const expression = readExpression(thrown);
  const formula = expression instanceof Slip ? expression : formulaOf(expression, () => 0);
  // Named dice that are no part of the total come after the formula's.
  if (formula instanceof Slip || sidesOf(formula).some((size, index) => size !== sides[index]))
    throw new ExportFault(place, "The event's formula is not for the dice that were thrown.");
  return resultOf(formula, dice).total + added;
}

/** Honest dice are worth nothing if the game then goes by other numbers. */
export function checkResult(place: Place, result: Result, thrown: Cast | undefined): void {
  const { dice, source, kept, total } = result;
  if (!thrown) throw new ExportFault(place, 'The event tells of dice that no dice.rolled before it threw.');
  if (!sameJson([dice, source], [thrown.dice, thrown.source])) {
    throw new ExportFault(place, `The event tells of ${told({ dice, source })}, but ${told(thrown)} fell.`);
  }
  const count = (faces: number[], face: number): number => faces.filter((other) => other === face).length;
  if (kept.some((face) => count(kept, face) > count(dice, face)))
    throw new ExportFault(place, 'The event keeps a die that did not fall.');

  const due = totalOf(place, result, thrown);
  if (total !== undefined && total !== due)
    throw new ExportFault(place, `The dice and modifiers come to ${due}, not ${total}.`);
}

function told({ dice, source }: Throw): string {
  return `${dice.join(', ')} (${source})`;
}
