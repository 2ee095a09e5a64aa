import type { Path } from '../../../core/parse.js';
import { sum } from '../../../core/expression-operations.js';
import { additionTo } from '../pack/alter.js';
import { isRolled, type Move } from '../pack/compile.js';
import { error, type Fault, unknownName, warning } from '../pack/fault.js';
import type { Addition, Alteration, Ask } from '../pack/format.js';
import { PACK_LIMITS } from '../pack/limits.js';
import { idsOf, repeats, repeatsInAsks } from '../pack/structure.js';
import { lintMoveName } from './arguments.js';
import { after, lintAsks, lintOptions } from './asks.js';
import { lintCondition } from './conditions.js';
import { lintEffects } from './effects.js';
import { lintTerm, placeIn } from './moves.js';
import { at, type Company, eachAt, type Place } from './place.js';
import { lintRole, lintSheetName } from './sheet-names.js';

type Band = Move['bands'][number];

/** In the order in which they are worked in. */
const alterationsOf = (move: Move, { others, pack }: Company): Alteration[] =>
  [...others, pack].flatMap(({ alterations }) => alterations.filter(({ alters }) => alters === move.id));

const additionsTo = (band: Band, alterations: readonly Alteration[]): Addition[] =>
  alterations.flatMap((alteration) => additionTo(band, alteration) ?? []);

function asksOf(band: Band, alterations: readonly Alteration[]): Ask[] {
  return [...band.asks, ...additionsTo(band, alterations).flatMap(({ asks }) => asks)];
}

function lintAddition(added: Addition, move: Move, had: Ask[], place: Place): Fault[] {
  const pickings = had.filter((ask) => 'options' in ask);
  const options = Object.entries(added.options).flatMap(([id, more]) => {
    const here = at(place, 'options', id);
    const ask = pickings.find((other) => other.id === id);
    if (!ask) return unknownName('ask', id, idsOf(pickings), here.path);
    const earlier = had.slice(0, had.indexOf(ask));
    const answered = after(move, [...earlier, ask, { ...ask, options: more }], here);
    return [
      ...repeats(more, here.path, idsOf(ask.options)),
      ...lintOptions(more, ask, after(move, earlier, here), answered),
    ];
  });
  return [
    ...lintEffects(added.effects, at(after(move, [], place), 'effects')),
    ...options,
    ...repeatsInAsks(added.asks, place.path, idsOf(had)),
    ...lintAsks(added.asks, move, at(place, 'asks'), had),
  ];
}

/** The asks of a band, with the options that alterations add to them. */
function widened(band: Band, alterations: readonly Alteration[]): Ask[] {
  const added = additionsTo(band, alterations).flatMap(({ options }) => Object.entries(options));
  return asksOf(band, alterations).map((ask) => {
    const more = added.flatMap(([id, options]) => (id === ask.id ? options : []));
    return 'options' in ask ? { ...ask, options: [...ask.options, ...more] } : ask;
  });
}

export function lintAlteration(alteration: Alteration, company: Company, path: Path): Fault[] {
  const { alters, when, attribute, modifiers, outcomes } = alteration;
  const move = company.moves.get(alters);
  if (!move) return lintMoveName(alters, { company, path: [...path, 'alters'], names: {}, set: {} });
  const all = alterationsOf(move, company);
  const earlier = all.slice(0, all.indexOf(alteration));
  const asks = move.bands.flatMap((band) => widened(band, [...earlier, alteration]));
  const place = placeIn(move, asks, company, path);
  const isIdle = !isRolled(move) && (attribute !== undefined || modifiers.length > 0);
  return [
    ...(isIdle
      ? [warning('bad-value', path, `"${alters}" has no roll to change`, 'Alter its outcome.')]
      : []),
    ...lintRole(alteration.for, at(place, 'for')),
    // The condition is asked again at each thing that it adds, so it may name what any step sets.
    ...lintCondition(when, at(after(move, asks, place), 'when')),
    ...(attribute === undefined ? [] : lintSheetName('attribute', attribute, at(place, 'attribute'))),
    ...eachAt(at(place, 'modifiers'), modifiers, lintTerm),
    ...Object.entries(outcomes).flatMap(([id, added]) => {
      const here = at(place, 'outcomes', id);
      const band = move.bands.find((other) => other.id === id);
      if (!band) return unknownName('band', id, idsOf(move.bands), here.path);
      return lintAddition(added, move, widened(band, earlier), here);
    }),
  ];
}

function isOvergrown(band: Band, alterations: readonly Alteration[]): boolean {
  const additions = additionsTo(band, alterations);
  if (sum([band, ...additions].map(({ asks }) => asks.length)) > PACK_LIMITS.asks) return true;
  return widened(band, alterations).some(
    (ask) => 'options' in ask && ask.options.length > PACK_LIMITS.options,
  );
}

/** Alterations add up, so the limits hold for a move with all of them worked in. */
export function excessOfAltered(company: Company): Fault | undefined {
  const { pack, moves } = company;
  const touched = [
    ...pack.alterations.map(({ alters }, index) => [alters, ['alterations', index]] as const),
    ...pack.moves.map(({ id }, index) => [id, ['moves', index]] as const),
  ];
  for (const [id, path] of new Map<string, Path>(touched.toReversed())) {
    const move = moves.get(id);
    const band = move?.bands.find((each) => isOvergrown(each, alterationsOf(move, company)));
    if (!band) continue;
    const most = `${PACK_LIMITS.asks} asks, or ${PACK_LIMITS.options} options in one`;
    const message = `with every alteration, the band "${band.id}" of "${id}" has more than ${most}`;
    return error('too-big', path, message, 'Add fewer.');
  }
  return undefined;
}
