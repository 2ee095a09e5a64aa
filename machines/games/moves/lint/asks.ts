import type { Condition } from '../../../core/condition.js';
import { counted } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import { error, type Fault, warning } from '../pack/fault.js';
import { type Ask, mostPicked, type Option, type Picking } from '../pack/format.js';
import { demandsOf, isConditional, lintCondition, lintProvisos, truthOf } from './conditions.js';
import { lintEffects } from './effects.js';
import { lintExpression } from './expressions.js';
import { lintFields } from './fields.js';
import { namesAfter, namesOfFields } from './names.js';
import { at, eachAt, type Place } from './place.js';

/** A pick holds these beside the fields of its option. */
const KEYS_OF_A_PICK = ['id', 'ignore', 'effects'];

function lintReach(kind: 'ask' | 'option', id: string, demands: Condition, place: Place): Fault[] {
  if (truthOf(demands, place) !== false) return [];
  const message = `the ${kind} "${id}" never comes up, since its conditions cannot hold here`;
  return [error(`unreachable-${kind}`, place.path, message, 'Change its "when" or "unless", or remove it.')];
}

/** `answered` is what can be set once the ask is, which is when an option's effects land. */
export function lintOptions(options: readonly Option[], ask: Ask, within: Place, answered: Place): Fault[] {
  const isAsked = truthOf(demandsOf(ask), within) !== false;
  return eachAt(within, options, (option, place) => {
    const own = { option: namesOfFields(option.fields) };
    const picked = { ...place, names: { ...place.names, ...own }, set: { ...answered.set, ...own } };
    return [
      ...lintProvisos(option, place),
      ...(isAsked ? lintReach('option', option.id, [demandsOf(option), demandsOf(ask)], place) : []),
      ...KEYS_OF_A_PICK.filter((key) => Object.hasOwn(option.fields, key)).map((key) =>
        error(
          'bad-value',
          [...place.path, 'fields', key],
          `a pick has its own "${key}"`,
          'Rename the field.',
        ),
      ),
      ...lintFields(option.fields, at(place, 'fields')),
      ...lintEffects(option.effects, at(picked, 'effects')),
    ];
  });
}

function lintCounts(ask: Picking, place: Place): Fault[] {
  const { path } = place;
  const tooMany = (key: string, wanted: number | string, most: number | string, remedy: string): Fault[] => {
    if (typeof wanted === 'string') return lintExpression(wanted, 'number', at(place, key));
    if (typeof most === 'string') return [];
    const message = `this ${key === 'offer' ? 'offers' : 'picks'} ${wanted} of ${counted(most, 'option')}`;
    const fix = `Lower "${key}" to ${most}, or ${remedy}.`;
    return wanted > most ? [error('too-many-picks', [...path, key], message, fix)] : [];
  };
  const { count, options } = ask;
  const picks = tooMany('count', count, options.length, 'add options');
  if (ask.type === 'choose') return picks;
  return [
    ...tooMany('offer', ask.offer, options.length, 'add options'),
    ...(picks.length > 0 || ask.orMore ? picks : tooMany('count', count, ask.offer, 'raise "offer"')),
  ];
}

function lintPrices(ask: Picking, { path, company }: Place): Fault[] {
  const priced = ask.options.filter(
    (option) =>
      !isConditional(option) &&
      option.effects.some(
        (effect) => 'price' in (company.rules.effects.get(effect.type) ?? {}) && !isConditional(effect),
      ),
  );
  if (priced.length === 0 || isConditional(ask) || ask.options.length - priced.length >= mostPicked(ask))
    return [];
  const message = `a character who cannot pay for "${ask.id}" is stuck there until the GM cancels the move`;
  const fix = 'Add a free option, use "lose" for "spend", or give each option a "when" of what it costs.';
  return [warning('dead-end', path, message, fix)];
}

export const after = (move: Move, asks: readonly Ask[], place: Place): Place => ({
  ...place,
  set: namesAfter(move, asks),
});

/** Checks a band's asks, which come after those that it has `already`. */
export function lintAsks(asks: readonly Ask[], move: Move, within: Place, already: Ask[] = []): Fault[] {
  return eachAt(within, asks, (ask, ofAsk, index) => {
    const earlier = [...already, ...asks.slice(0, index)];
    const place = after(move, earlier, ofAsk);
    const faults = [...lintProvisos(ask, place), ...lintReach('ask', ask.id, demandsOf(ask), place)];
    if (ask.type === 'hard-move') return faults;
    if (ask.type === 'answer') return [...faults, ...lintFields(ask.fields, at(place, 'fields'))];
    return [
      ...faults,
      ...lintCondition(ask.mayIgnore, at(place, 'mayIgnore')),
      ...lintCounts(ask, place),
      ...lintPrices(ask, place),
      ...lintOptions(ask.options, ask, at(place, 'options'), after(move, [...earlier, ask], place)),
    ];
  });
}
