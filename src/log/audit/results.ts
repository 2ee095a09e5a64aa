import { z } from 'zod';
import { sourceSchema, type Throw } from '../../machines/core/dice.js';
import { sameJson } from '../../machines/core/records.js';
import { ExportFault, type Place } from '../export/export-fault.js';

/** Any game's event that has these fields tells the result of a roll. */
const resultSchema = z.object({
  source: sourceSchema,
  dice: z.array(z.int()).optional(),
  die: z.int().optional(),
  kept: z.array(z.int()).optional(),
  modifiers: z.array(z.object({ value: z.int() })).optional(),
  total: z.int().optional(),
});

export interface Result extends Throw, Pick<z.output<typeof resultSchema>, 'modifiers' | 'total'> {
  kept: number[];
}

export function resultIn(data: unknown): Result | undefined {
  const told = resultSchema.safeParse(data).data;
  const dice = told?.die === undefined ? told?.dice : [told.die];
  return told && dice && { ...told, dice, kept: told.kept ?? dice };
}

/** Honest dice are worth nothing if the game then goes by other numbers. */
export function checkResult(place: Place, result: Result, thrown: Throw | undefined): void {
  const { dice, source, kept, modifiers = [], total } = result;
  if (!thrown) throw new ExportFault(place, 'The event tells of dice that no dice.rolled before it threw.');
  if (!sameJson({ dice, source }, thrown)) {
    throw new ExportFault(place, `The event tells of ${told({ dice, source })}, but ${told(thrown)} fell.`);
  }
  const count = (faces: number[], face: number): number => faces.filter((other) => other === face).length;
  if (kept.some((face) => count(kept, face) > count(dice, face)))
    throw new ExportFault(place, 'The event keeps a die that did not fall.');

  const sum = [...kept, ...modifiers.map(({ value }) => value)].reduce((a, b) => a + b, 0);
  if (total !== undefined && total !== sum)
    throw new ExportFault(place, `The dice and modifiers come to ${sum}, not ${total}.`);
}

function told({ dice, source }: Throw): string {
  return `${dice.join(', ')} (${source})`;
}
