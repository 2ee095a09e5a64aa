import type { Path, Problem } from '../../core/parse.js';
import { own } from '../../core/records.js';
import { whatWouldWork } from '../../core/words.js';
import { type Band, faultInBands, ONLY_BAND } from './band.js';
import { NO_ROLL } from './dice.js';
import type { Outcome, WrittenMove, WrittenPack } from './format.js';

export function diceOf(pack: WrittenPack, move: WrittenMove): string {
  return move.dice ?? pack.dice ?? '2d6';
}

export function bandsOf(pack: WrittenPack, move: WrittenMove): Band[] {
  return diceOf(pack, move) === NO_ROLL ? [ONLY_BAND] : (move.bands ?? pack.bands);
}

export function outcomeFor({ outcome, outcomes }: WrittenMove, band: Band): Outcome | undefined {
  return outcome ?? own(outcomes, band.id) ?? own(outcomes, band.fallback ?? band.id);
}

function repeats(items: readonly { id: string }[], path: Path): Problem[] {
  return items.flatMap(({ id }, index) =>
    items.findIndex((other) => other.id === id) < index
      ? [{ path: [...path, index, 'id'], message: `"${id}" is used twice; give each its own id` }]
      : [],
  );
}

function unknownBand(id: string, bands: readonly Band[], path: Path): Problem[] {
  const ids = bands.map((band) => band.id);
  return ids.includes(id) ? [] : [{ path, message: `"${id}" is not a band. ${whatWouldWork(id, ids)}` }];
}

function problemsInBands(bands: readonly Band[], path: Path): Problem[] {
  const fault = faultInBands(bands);
  return [
    ...(fault === undefined ? [] : [{ path, message: fault }]),
    ...repeats(bands, path),
    ...bands.flatMap(({ id, fallback = id }, index) =>
      unknownBand(fallback, bands, [...path, index, 'fallback']),
    ),
  ];
}

function problemsInOutcome({ asks }: Outcome, path: Path): Problem[] {
  const options = asks.flatMap((ask, index) =>
    'options' in ask ? repeats(ask.options, [...path, 'asks', index, 'options']) : [],
  );
  return [...repeats(asks, [...path, 'asks']), ...options];
}

function problemsInUnrolled(move: WrittenMove, path: Path): Problem[] {
  const needDice = (['outcomes', 'bands', 'attributes', 'modifiers', 'flags'] as const).filter(
    (key) => Object.keys(move[key] ?? {}).length > 0,
  );
  return [
    ...needDice.map((key) => ({ path: [...path, key], message: 'needs a roll; remove it, or name dice' })),
    ...(move.outcome
      ? problemsInOutcome(move.outcome, [...path, 'outcome'])
      : [{ path, message: 'a move with no roll has one `outcome`; add it' }]),
  ];
}

function problemsInMove(pack: WrittenPack, move: WrittenMove, path: Path): Problem[] {
  if (diceOf(pack, move) === NO_ROLL) return problemsInUnrolled(move, path);
  if (move.outcome) {
    const message = 'is for a move with no roll; add `dice: none`, or write `outcomes` for the bands';
    return [{ path: [...path, 'outcome'], message }];
  }
  const bands = bandsOf(pack, move);
  return [
    ...(move.bands ? problemsInBands(move.bands, [...path, 'bands']) : []),
    ...bands
      .filter((band) => !outcomeFor(move, band))
      .map(({ id }) => ({
        path: [...path, 'outcomes'],
        message: `the band "${id}" has no outcome; add one`,
      })),
    ...Object.entries(move.outcomes ?? {}).flatMap(([id, outcome]) => [
      ...unknownBand(id, bands, [...path, 'outcomes', id]),
      ...problemsInOutcome(outcome, [...path, 'outcomes', id]),
    ]),
  ];
}

function problemsInCap({ cap }: Pick<WrittenPack, 'cap'>, path: Path): Problem[] {
  const backwards = (cap?.min ?? -Infinity) > (cap?.max ?? Infinity);
  return backwards ? [{ path: [...path, 'cap'], message: 'its min is above its max; swap them' }] : [];
}

/** What would keep a well-formed pack from being compiled to machines. */
export function problemsIn(pack: WrittenPack): Problem[] {
  const empty = pack.moves.length + pack.alterations.length === 0;
  return [
    ...(empty ? [{ path: ['moves'], message: 'a pack needs a move or an alteration; add one' }] : []),
    ...problemsInBands(pack.bands, ['bands']),
    ...problemsInCap(pack, []),
    ...repeats(pack.moves, ['moves']),
    ...repeats(pack.alterations, ['alterations']),
    ...pack.moves.flatMap((move, index) => [
      ...problemsInCap(move, ['moves', index]),
      ...problemsInMove(pack, move, ['moves', index]),
    ]),
  ];
}
