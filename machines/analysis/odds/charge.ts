import type { Scales } from '../../common/scale.js';
import { referenceText } from '../../core/condition-text.js';
import { type Charge, type Estimate, type Span, uncounted } from '../../core/cost.js';
import type { Effect } from '../../core/effect.js';
import { meaningBy } from '../../core/expression-value.js';
import { formulaOf } from '../../core/formula.js';
import { readExpression, Slip } from '../../core/expression.js';
import { effortOf, waysOf } from '../../core/formula-ways.js';
import type { Reading } from '../../core/game.js';
import { own } from '../../core/records.js';
import { pathsIn, REFERENCE } from '../../core/reference.js';
import { capitalised } from '../../core/words.js';
import { fixed } from '../../games/moves/pack/field-bounds.js';
import type { Fields } from '../../games/moves/pack/field.js';
import { usualNumber } from '../../games/moves/rules/usual-number.js';

/** The fields that a reference can name, by its first word. */
export type FieldsInScope = Record<string, Fields>;

/** What the packs say of the things that an amount refers to. */
interface Known {
  fields: FieldsInScope;
  scales: Scales;
}

/** How many cases of one amount's references are tried, and the steps that counting its dice may take. */
const MOST_CASES = 32;
const MOST_STEPS = 200_000;

function estimateOf(path: string, scope: Known): Estimate {
  const [root = '', key = ''] = path.split('.');
  const field = own(own(scope.fields, root), key);
  const [min, max] = [fixed(field?.min, 0), fixed(field?.max, undefined)];
  const usual = usualNumber(scope.scales, path) ?? field?.default;
  const open = `"${capitalised(referenceText(path))}" is set at the table, and counts as`;
  if (max !== undefined) return { span: [min, max], assumes: [`${open} ${min} to ${max}.`] };
  const amount = typeof usual === 'number' ? usual : Math.max(min, 1);
  return { span: [amount, amount], assumes: [`${open} ${amount}.`] };
}

/** What a reference inside an expression may be: each entry of a choice, either way of a flag, or the ends of a number. */
function valuesOf(path: string, scope: Known): { values: unknown[]; assumes: string[] } {
  const [root = '', key = ''] = path.split('.');
  const { type, of, many } = own(own(scope.fields, root), key) ?? {};
  if (type === 'flag' || root === 'flags' || root === 'picked') return { values: [false, true], assumes: [] };
  if (of && !many)
    return { values: of.map((entry) => (typeof entry === 'string' ? entry : entry.id)), assumes: [] };
  const { span, assumes } = estimateOf(path, scope);
  return { values: [...new Set(span)], assumes };
}

/** The least and the most of an amount, over its dice and the ends of its references. */
function amountOf(written: unknown, scope: Known, standard = 1): Estimate {
  if (typeof written !== 'string') {
    const amount = typeof written === 'number' ? written : standard;
    return { span: [amount, amount], assumes: [] };
  }
  if (REFERENCE.test(written)) return estimateOf(written.slice(1), scope);
  const known = [...new Set(pathsIn(written))].map((path) => ({ path, ...valuesOf(path, scope) }));
  const cases = known.reduce<Record<string, unknown>[]>(
    (all, { path, values }) =>
      all.flatMap((one) =>
        values
          .slice(all.length * values.length > MOST_CASES ? -1 : 0)
          .map((value) => ({ ...one, [path]: value })),
      ),
    [{}],
  );
  const expression = readExpression(written);
  const totals = cases.flatMap((values) => {
    const formula =
      expression instanceof Slip
        ? expression
        : formulaOf(
            expression,
            meaningBy((path) => values[path]),
          );
    return formula instanceof Slip || effortOf(formula).steps > MOST_STEPS
      ? [NaN]
      : [...waysOf(formula).keys()];
  });
  if (totals.includes(NaN)) return uncounted(`The amount "${written}" is too large to count.`);
  const span = totals.reduce<Span>(
    ([least, most], total) => [Math.min(least, total), Math.max(most, total)],
    [Infinity, -Infinity],
  );
  // Only a bonus, whose standard is 0, can be less than nothing.
  const floor = standard === 0 ? -Infinity : 0;
  return {
    span: [Math.max(floor, span[0]), Math.max(floor, span[1])],
    assumes: known.flatMap(({ assumes }) => assumes),
  };
}

/** What one effect takes from whoever makes the move. */
export function chargeOf(reading: Reading, effect: Effect, fields: FieldsInScope): Charge {
  const { rules } = reading;
  const scope = { fields, scales: rules.scalesOf(reading) };
  const { type, to = '$actor' } = effect;
  const isTheirs = [to].flat().some((whom) => whom === '$actor' || whom === '$payer');
  const cost = isTheirs ? rules.effects.get(type)?.cost : undefined;
  return cost?.(effect, (field, standard) => amountOf(field, scope, standard)) ?? uncounted();
}
