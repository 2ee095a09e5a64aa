import { z } from 'zod';
import { roll, sourceSchema } from './dice.js';
import { defineEvent } from './event.js';
import { idField } from './fields.js';
import { invalidAt } from './parse.js';
import { Refusal } from './refusal.js';
import type { Table } from './table.js';
import { stopped } from './words.js';
import { diceIn, type Formula, type Result, resultOf, sidesOf, sidesOfDie } from './formula.js';
import { formulaText, workingOf } from './formula-text.js';

export const formulaRolled = defineEvent({
  type: 'formula.rolled',
  data: {
    formula: z.string().describe('As it was written.'),
    reason: z.string().optional(),
    character: idField.optional(),
    roller: z.string().optional().describe("The seat's name, for a roll that is no character's."),
    thrown: z
      .string()
      .describe('The formula with numbers in place of its names. The audit works the total out from it.'),
    source: sourceSchema,
    dice: z.array(z.int()).describe('As in `dice.rolled`: a Fudge die is a d3, and a d66 is two d6.'),
    dropped: z.array(z.int()).describe('The places in `dice`, from 0, of those that do not count.'),
    working: z.string().describe('The formula with the faces in place of its dice.'),
    total: z.int(),
  },
  about: ({ character }) => (character === undefined ? [] : [character]),
  sentence({ formula, reason, character, roller = 'The table', working, total }, nameOf) {
    const result = working === `[${total}]` ? total : `${working} = ${total}`;
    const why = reason === undefined ? '' : ` (${reason})`;
    return stopped(
      `${character === undefined ? roller : nameOf(character)} rolls ${formula}${why}: ${result}`,
    );
  },
});

type Told = Pick<z.output<typeof formulaRolled.data>, 'formula' | 'reason' | 'character' | 'roller'>;

/** The places, among all the faces, of the dice that do not count. */
function droppedIn({ fallen }: Pick<Result, 'fallen'>): number[] {
  const kept = [...fallen.values()].flat().flatMap(({ faces, isKept }) => faces.map(() => isKept));
  return [...kept.keys()].filter((index) => !kept[index]);
}

/** For each die that these formulas throw, whether it is a Fudge die. */
export const fudgeIn = (formulas: readonly Formula[]): boolean[] =>
  formulas
    .flatMap(diceIn)
    .flatMap(({ dice }) => dice.flatMap((die) => sidesOfDie(die).map(() => die === 'F')));

/** A real Fudge die is typed as it reads, and logged as the d3 that it is. */
export function asFaces(formulas: readonly Formula[], typed: readonly number[]): number[] | Refusal {
  const isFudge = fudgeIn(formulas);
  const wrong = typed.findIndex((face, index) => isFudge[index] && Math.abs(face) > 1);
  return wrong < 0
    ? typed.map((face, index) => (isFudge[index] ? face + 2 : face))
    : invalidAt(['dice', wrong], 'a Fudge die shows -1, 0 or 1');
}

/** Throws a formula's dice, or takes the faces that the table threw, and tells what they come to. */
export function throwFormula(
  table: Table,
  formula: Formula,
  telling: Told,
  entered?: readonly number[],
): number | Refusal {
  const thrown = roll(table, sidesOf(formula), { entered, afresh: true });
  if (thrown instanceof Refusal) return thrown;
  const result = resultOf(formula, thrown.dice);
  const told = {
    thrown: formulaText(formula),
    dropped: droppedIn(result),
    working: workingOf(formula, result),
  };
  table.record(formulaRolled, { ...telling, ...thrown, ...told, total: result.total });
  return result.total;
}
