import type { z } from 'zod';
import type { Fields } from '../core/command.js';
import { optionalChoice } from '../core/fields.js';
import type { Moment } from '../core/game.js';
import { knownSheets, type Sheet, sheetChoices } from '../core/sheet.js';
import { bondOf } from './bonds.js';
import type { Move } from './pack/compile.js';

/** Each is rehearsed for each character, so without a limit a crowd would make a list of actions slow. */
const MOST_TARGETS_TRIED = 10;

const othersThan = (moment: Moment, character: string): Sheet[] =>
  knownSheets(moment).filter(({ id }) => id !== character);

export function targetField(moment: Moment, character: string): z.ZodType | undefined {
  return optionalChoice(sheetChoices(othersThan(moment, character)));
}

const mayNeedTarget = ({ requires, cost }: Move): boolean =>
  /\$(target|bond)\b/.test(JSON.stringify([requires, cost]));

/** Each example as it is and then, if that may not do, aimed at others. The strongest bonds go first. */
export function* aimedIfNeeded(
  moment: Moment,
  move: Move,
  character: string,
  examples: Iterable<Fields>,
): Iterable<Fields> {
  const strength = ({ id }: Sheet): number => Math.abs(bondOf(moment.state, character, id));
  const others = mayNeedTarget(move) ? othersThan(moment, character) : [];
  const targets = others.sort((a, b) => strength(b) - strength(a)).slice(0, MOST_TARGETS_TRIED);
  for (const example of examples) {
    yield example;
    for (const { id } of targets) yield { ...example, target: id };
  }
}
