import { type Expression, readExpression, Slip } from '../../../core/expression.js';
import { isRolled, type Move } from '../pack/compile.js';
import { EDGE_WORDS, readDice, readNamed } from '../pack/dice.js';
import type { Fault } from '../pack/fault.js';
import type { WrittenMove } from '../pack/format.js';
import { lintExpression, lintNamesIn } from './expressions.js';
import { namesAtRoll, namesBeforeRoll, namesInBands } from './names.js';
import type { Place } from './place.js';

/** Checks the references in a move's dice and bands, where the move writes them or else where its pack does. */
export function lintRoll(written: WrittenMove, move: Move, place: Place): Fault[] {
  if (!isRolled(move)) return [];
  const placeOf = (names: Place['names'], key: keyof WrittenMove, ...rest: PropertyKey[]): Place => {
    const path = [...(written[key] === undefined ? [] : place.path), key, ...rest];
    return { ...place, path, names, set: names };
  };
  const lint = (read: Expression | Slip, ...where: Parameters<typeof placeOf>): Fault[] =>
    read instanceof Slip ? [] : lintNamesIn(read, placeOf(...where));
  const [before, after] = [namesAtRoll(move), namesInBands(move)];
  return [
    ...(['dice', 'ifNone', 'advantage', 'disadvantage'] as const).flatMap((key) => {
      const text = move[key];
      return typeof text === 'string' && !EDGE_WORDS.includes(text)
        ? lint(readDice(text, move.namedDice), before, key)
        : [];
    }),
    ...Object.entries(move.namedDice ?? {}).flatMap(([name, text]) =>
      lint(readNamed(name, text), before, 'namedDice', name),
    ),
    ...Object.entries(move.cap ?? {}).flatMap(([end, bound]) =>
      lintExpression(bound, 'number', placeOf(namesBeforeRoll(move), 'cap', end)),
    ),
    ...move.bands.flatMap(({ when }, index) =>
      when === undefined ? [] : lint(readExpression(when), after, 'bands', index, 'when'),
    ),
  ];
}
