import { valueBy } from '../../../core/expression-value.js';
import { isSet } from '../../../core/expression-operations.js';
import { mapValues, own } from '../../../core/records.js';
import { lookUp, NO_SHEETS, pathsIn } from '../../../core/reference.js';
import { remembered } from '../../../core/remembered.js';
import { type Band, covers } from '../pack/band.js';
import { MODIFIER } from '../pack/dice.js';
import type { Reckoning, RollRules, Setting } from './handful.js';

/** `$dice`. A name for one die stands for its number, so that it can be added. */
export const namedValues = (named: Reckoning['named'] = {}): Record<string, unknown> =>
  mapValues(named, (values) => (values.length === 1 ? values[0] : values));

const isOfTheThrow = (path: string): boolean => /^(roll|dice)\b/.test(path);

type Rolled = RollRules & { bands: readonly Band[] };

/** All that a move writes of its dice, and of how its bands read them. */
export function diceAndBandsOf({
  dice,
  ifNone,
  namedDice,
  advantage,
  disadvantage,
  cap,
  bands,
}: Rolled): unknown[] {
  return [dice, ifNone, namedDice, advantage, disadvantage, cap, bands.map(({ when }) => when)];
}

/** The references that a roll's dice and bands take from the table. */
export const givenPathsOf = remembered((move: Rolled): string[] =>
  [...new Set(pathsIn(diceAndBandsOf(move)))].filter((path) => path !== MODIFIER && !isOfTheThrow(path)),
);

/** Whether some band looks at the dice one by one, and not only at their total. */
export const readsEachDie = (bands: readonly Band[]): boolean =>
  pathsIn(bands.map(({ when }) => when)).some((path) => isOfTheThrow(path) && path !== 'roll.total');

export type Fall = Pick<Reckoning, 'total'> & Partial<Pick<Reckoning, 'dice' | 'kept' | 'named'>>;

/** The first band whose condition holds, or else the one that has none and covers the total. */
export function bandFor<B extends Band>(
  bands: readonly B[],
  fall: Fall,
  { modifier, given }: Setting,
): B | undefined {
  const valueAt = (path: string): unknown => {
    if (isOfTheThrow(path)) return lookUp(NO_SHEETS, { roll: fall, dice: namedValues(fall.named) }, path);
    return path === MODIFIER ? modifier : own(given, path);
  };
  const holds = (when: string): boolean => isSet(valueBy(valueAt, when, 'condition'));
  return (
    bands.find((band) => band.when !== undefined && covers(band, fall.total) && holds(band.when)) ??
    bands.find((band) => band.when === undefined && covers(band, fall.total))
  );
}
