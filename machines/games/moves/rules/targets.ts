import type { Narrowing } from '../../../core/command.js';
import { choiceField, listOf, optionalChoice } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { remembered } from '../../../core/remembered.js';
import { knownSheets, type Sheet, sheetChoices } from '../../../core/sheet.js';
import type { Move } from '../pack/compile.js';
import { referencesIn } from '../pack/mentions.js';
import { bondOf } from './bonds.js';
import type { Given } from './declaration.js';

/** Each is checked for each character, so without a limit a crowd would make a list of actions slow. */
const MOST_TARGETS_TRIED = 10;

const othersThan = (moment: Moment, character: string): Sheet[] =>
  knownSheets(moment).filter(({ id }) => id !== character);

/** A move that asks for characters in its own fields, and reads no target, would only confuse by asking for one too. */
const picksItsOwn = (move: Move): boolean =>
  !move.aimed &&
  !move.defends &&
  Object.values(move.declaration).some(({ type }) => type === 'character') &&
  !referencesIn(move).some((root) => root === 'target' || root === 'bond');

/** A spell may be cast on its caster, or at several. A blow or a defence has one other character. */
export function targetFields(moment: Moment, move: Move, character: string): Narrowing {
  const choices = sheetChoices(move.aimed ? knownSheets(moment) : othersThan(moment, character));
  return {
    target: picksItsOwn(move) ? undefined : optionalChoice(choices),
    targets: move.aimed ? listOf(choiceField(choices)).optional() : undefined,
  };
}

const rootsIn = remembered(({ requires, cost }: Move) => new Set(referencesIn([requires, cost])));

const mayNeedTarget = (move: Move): boolean => rootsIn(move).has('target') || rootsIn(move).has('bond');

/** Each example as it is and then, if that may not do, aimed at others. The strongest bonds go first. */
export function* aimedIfNeeded(
  moment: Moment,
  move: Move,
  character: string,
  examples: Iterable<Given>,
): Iterable<Given & { target?: string }> {
  const strength = ({ id }: Sheet): number => Math.abs(bondOf(moment.state, character, id));
  const others = mayNeedTarget(move) ? othersThan(moment, character) : [];
  const targets = others.sort((a, b) => strength(b) - strength(a)).slice(0, MOST_TARGETS_TRIED);
  for (const example of examples) {
    yield example;
    for (const { id } of targets) yield { ...example, target: id };
  }
}
