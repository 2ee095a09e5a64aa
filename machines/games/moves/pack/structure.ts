import { readAs } from '../../../core/expression-sense.js';
import { Slip } from '../../../core/expression.js';
import type { Path } from '../../../core/parse.js';
import { own } from '../../../core/records.js';
import { nearest } from '../../../core/words.js';
import { type Band, faultsInRanges, ONLY_BAND } from './band.js';
import { EDGE_WORDS, NO_ROLL, readDice, readNamed, slipInDice } from './dice.js';
import { error, type Fault, slipFault, unknownName } from './fault.js';
import type { Ask, Outcome, WrittenMove, WrittenPack } from './format.js';

export function diceOf(pack: WrittenPack, move: WrittenMove): string {
  return move.dice ?? pack.dice ?? '2d6';
}

export function bandsOf(pack: WrittenPack, move: WrittenMove): Band[] {
  return diceOf(pack, move) === NO_ROLL ? [ONLY_BAND] : (move.bands ?? pack.bands);
}

export function outcomeFor({ outcome, outcomes }: WrittenMove, band: Band): Outcome | undefined {
  return outcome ?? own(outcomes, band.id) ?? own(outcomes, band.fallback ?? band.id);
}

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

/** The items whose id is `taken`, or is that of an item before them. */
export function repeats(items: readonly { id: string }[], path: Path, taken: string[] = []): Fault[] {
  return idsOf(items).flatMap((id, index, ids) =>
    ids.indexOf(id) < index || taken.includes(id)
      ? [error('duplicate-id', [...path, index, 'id'], `"${id}" is used twice`, 'Give each its own id.')]
      : [],
  );
}

function faultsInBands(bands: readonly Band[], path: Path): Fault[] {
  const unruled = bands.flatMap(({ range, when }, index) => {
    if (when === undefined)
      return range === undefined
        ? error('missing-field', [...path, index, 'range'], '"range" is missing', 'Add it, or a "when".')
        : [];
    const slip = readAs(when, 'condition');
    return slip instanceof Slip ? slipFault(slip, [...path, index, 'when']) : [];
  });
  return [
    ...(unruled.length > 0 ? unruled : faultsInRanges(bands, path)),
    ...repeats(bands, path),
    ...bands.flatMap(({ id, fallback = id }, index) =>
      unknownName('band', fallback, idsOf(bands), [...path, index, 'fallback']),
    ),
  ];
}

export function repeatsInAsks(asks: readonly Ask[], path: Path, taken?: string[]): Fault[] {
  const options = asks.flatMap((ask, index) =>
    'options' in ask ? repeats(ask.options, [...path, 'asks', index, 'options']) : [],
  );
  return [...repeats(asks, [...path, 'asks'], taken), ...options];
}

function faultsInUnrolled(move: WrittenMove, path: Path): Fault[] {
  const needDice = (['outcomes', 'bands', 'attributes', 'modifiers', 'flags'] as const).filter(
    (key) => Object.keys(move[key] ?? {}).length > 0,
  );
  return [
    ...needDice.map((key) =>
      error('bad-value', [...path, key], `"${key}" needs a roll`, 'Remove it, or name dice.'),
    ),
    ...(move.outcome
      ? repeatsInAsks(move.outcome.asks, [...path, 'outcome'])
      : [error('dead-end', path, 'a move with no roll has one "outcome"', 'Add it, with a "text".')]),
  ];
}

function faultsInMove(pack: WrittenPack, move: WrittenMove, path: Path): Fault[] {
  if (diceOf(pack, move) === NO_ROLL) return faultsInUnrolled(move, path);
  if (move.outcome) {
    const fix = 'Add "dice: none", or write "outcomes" for the bands.';
    return [error('bad-value', [...path, 'outcome'], '"outcome" is for a move with no roll', fix)];
  }
  const bands = bandsOf(pack, move);
  const ids = idsOf(bands);
  const at = [...path, 'outcomes'];
  const misspelt = Object.keys(move.outcomes ?? {}).map((id) => ids.includes(id) || nearest(id, ids));
  return [
    ...(move.bands ? faultsInBands(move.bands, [...path, 'bands']) : []),
    ...bands
      .filter((band) => !outcomeFor(move, band) && !misspelt.includes(band.id))
      .map(({ id }) =>
        error('dead-end', at, `the band "${id}" has no outcome`, `Add "${id}" to "outcomes", with a "text".`),
      ),
    ...Object.entries(move.outcomes ?? {}).flatMap(([id, { asks }]) => [
      ...unknownName('band', id, ids, [...at, id]),
      ...repeatsInAsks(asks, [...at, id]),
    ]),
  ];
}

function faultsInCap({ cap }: Pick<WrittenPack, 'cap'>, path: Path): Fault[] {
  const backwards = typeof cap?.min === 'number' && typeof cap.max === 'number' && cap.min > cap.max;
  return backwards
    ? [error('bad-value', [...path, 'cap'], "the cap's min is above its max", 'Swap them.')]
    : [];
}

/** `named` are the dice that these may name: a move's own, or else its pack's. */
function faultsInDice(
  written: WrittenPack | WrittenMove,
  named: WrittenPack['namedDice'],
  path: Path,
): Fault[] {
  const told = (slip: Slip | undefined, ...at: string[]): Fault[] =>
    slip ? [slipFault(slip, [...path, ...at])] : [];
  const words: Record<string, string[]> = {
    dice: [NO_ROLL],
    advantage: EDGE_WORDS,
    disadvantage: EDGE_WORDS,
  };
  return [
    ...(['dice', 'ifNone', 'advantage', 'disadvantage'] as const).flatMap((key) => {
      const text = written[key];
      return typeof text !== 'string' || words[key]?.includes(text)
        ? []
        : told(slipInDice(readDice(text, named)), key);
    }),
    ...Object.entries(written.namedDice ?? {}).flatMap(([name, text]) =>
      told(slipInDice(readNamed(name, text)), 'namedDice', name),
    ),
  ];
}

/** What would keep a well-formed pack from being compiled to machines. */
export function faultsInStructure(pack: WrittenPack): Fault[] {
  const empty = pack.moves.length + pack.alterations.length + pack.startingSheets.length === 0;
  return [
    ...(empty ? [error('missing-field', ['moves'], 'a pack needs a move or an alteration', 'Add one.')] : []),
    ...faultsInBands(pack.bands, ['bands']),
    ...faultsInCap(pack, []),
    ...faultsInDice(pack, pack.namedDice, []),
    ...repeats(pack.startingSheets, ['startingSheets']),
    ...repeats(pack.moves, ['moves']),
    ...repeats(pack.alterations, ['alterations']),
    ...pack.moves.flatMap((move, index) => [
      ...faultsInCap(move, ['moves', index]),
      ...faultsInDice(
        move.namedDice && !move.dice ? { ...move, dice: pack.dice } : move,
        move.namedDice ?? pack.namedDice,
        ['moves', index],
      ),
      ...faultsInMove(pack, move, ['moves', index]),
    ]),
  ];
}
