import { z } from 'zod';
import { checkEffects } from '../../../core/apply-effects.js';
import { type Effect, effectsField } from '../../../core/effect.js';
import { listOf, nameField, OFTEN } from '../../../core/fields.js';
import type { Moment, Reading } from '../../../core/game.js';
import { invalidAt, parse, type Path } from '../../../core/parse.js';
import { againstRules, allOrRefusal, Refusal, type Verdict } from '../../../core/refusal.js';
import { counted, quoted, whatWouldWork } from '../../../core/words.js';
import type { MoveFlow, Picked } from './flow.js';
import { exampleValues, type Values, valuesShape } from '../pack/field.js';
import type { Option } from '../pack/format.js';
import { causeOf, flowSurroundings } from './scope.js';
import { readValues } from './values.js';
import { particularsOf } from './wording.js';

export const optionsField = listOf(z.union([nameField, z.looseObject({ id: nameField })])).describe(
  'Each is an id, or an object with the id and what the option asks for.',
);
type Named = z.output<typeof optionsField>[number];

/** What one command may name. */
export interface Menu {
  options: Option[];
  least: number;
  most: number;
  /** The GM's offer, which has filled in its options already. */
  offered?: Picked[];
  /** Whether the sender may write effects for open options. */
  byGm: boolean;
  mayIgnore: boolean;
}

export interface Pick {
  option: Option;
  picked: Picked;
  /** What the GM wrote for it in this command. */
  effects: Effect[];
}

function readEffects(moment: Moment, flow: MoveFlow, given: unknown, path: Path): Effect[] | Refusal {
  const effects = parse(effectsField, given, path);
  if (effects instanceof Refusal) return effects;
  return checkEffects(moment, effects, { ...causeOf(moment, flow, flow.name), path }) ?? effects;
}

function readPick(moment: Moment, flow: MoveFlow, menu: Menu, named: Named, path: Path): Pick | Refusal {
  const {
    id,
    ignore,
    effects: written,
    ...given
  }: { id: string } & Values = typeof named === 'string' ? { id: named } : named;
  const option = menu.options.find((other) => other.id === id);
  if (!option) {
    const open = menu.options.map((other) => other.id);
    const help = menu.offered ? `Pick from: ${open.join(', ')}.` : whatWouldWork(id, open);
    return againstRules(`${quoted(id)} is not ${menu.offered ? 'on offer' : 'an option now'}. ${help}`);
  }
  if (ignore !== undefined && typeof ignore !== 'boolean')
    return invalidAt([...path, 'ignore'], 'must be true or false');
  if (ignore && !menu.mayIgnore)
    return againstRules('Nothing lets this choice be ignored now. Leave out "ignore".');
  if (written !== undefined && !(option.open && menu.byGm)) {
    return invalidAt([...path, 'effects'], `cannot be written for ${option.id} here`);
  }
  const effects = readEffects(moment, flow, written ?? [], [...path, 'effects']);
  if (effects instanceof Refusal) return effects;
  const offered = menu.offered?.find((other) => other.id === id);
  const [extra] = offered ? Object.keys(given) : [];
  if (extra !== undefined)
    return invalidAt([...path, extra], 'the offer has settled this; answer with the bare id');
  const values = offered?.values ?? readValues(option.fields, given, flowSurroundings(moment, flow), path);
  if (values instanceof Refusal) return values;
  return { option, picked: { id, title: option.title, values, ...(ignore && { ignored: true }) }, effects };
}

function refuseCount({ least, most }: Menu, named: readonly Named[]): Verdict {
  const ids = named.map((one) => (typeof one === 'string' ? one : one.id));
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice !== undefined) return againstRules(`${quoted(twice)} is named twice. The options must differ.`);
  if (ids.length >= least && ids.length <= most) return undefined;
  const wanted = least === most ? counted(least, 'option') : `${least} to ${most} options`;
  return againstRules(`This takes ${wanted}, not ${ids.length}.`);
}

export function readPicks(
  moment: Moment,
  flow: MoveFlow,
  menu: Menu,
  named: readonly Named[],
): Pick[] | Refusal {
  return (
    refuseCount(menu, named) ??
    allOrRefusal(named, (one, i) => readPick(moment, flow, menu, one, ['options', i]))
  );
}

/** Lists of options to try, each starting one further along the menu. */
export function* examplePicks(reading: Reading, flow: MoveFlow, menu: Menu): Iterable<Values> {
  const named = menu.options.map(({ id, fields }) => {
    const values = menu.offered ? {} : exampleValues(fields, flowSurroundings(reading, flow));
    return Object.keys(values).length > 0 ? { id, ...values } : id;
  });
  for (const start of named.keys()) yield { options: [...named, ...named].slice(start, start + menu.least) };
}

function optionSchemas(reading: Reading, flow: MoveFlow, menu: Menu, option: Option): z.ZodType[] {
  const offered = menu.offered?.find(({ id }) => id === option.id);
  const title = option.title + (offered ? particularsOf(offered) : '');
  const words = { title, ...(option.text && { description: option.text }) };
  const shape = {
    ...(!menu.offered && valuesShape(option.fields, flowSurroundings(reading, flow))),
    ...(option.open && menu.byGm && { effects: effectsField.optional().meta(OFTEN) }),
    ...(menu.mayIgnore && {
      ignore: z
        .boolean()
        .optional()
        .meta({ title: 'Ignore it', ...OFTEN }),
    }),
  };
  const bare = z.literal(option.id).meta(words);
  if (Object.keys(shape).length === 0) return [bare];
  const whole = z.strictObject({ id: z.literal(option.id), ...shape }).meta(words);
  return whole.safeParse({ id: option.id }).success ? [bare, whole] : [whole];
}

export function picksField(reading: Reading, flow: MoveFlow, menu: Menu): z.ZodType {
  const one = z.union(menu.options.flatMap((option) => optionSchemas(reading, flow, menu, option)));
  return z.array(one).min(menu.least).max(menu.most).meta({ uniqueItems: true });
}
