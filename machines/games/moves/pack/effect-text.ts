import { z } from 'zod';
import { amountText, provisoText, referenceText } from '../../../core/condition-text.js';
import type { Effect } from '../../../core/effect.js';
import { fillSlots } from '../../../core/expression-slots.js';
import type { Rules } from '../../../core/game.js';
import { untilSchema, untilText } from '../../../common/mark.js';
import { numberText } from '../../../common/numbers.js';
import { isList, isRecord, own } from '../../../core/records.js';
import { REFERENCE, REFERENCE_IN_TEXT } from '../../../core/reference.js';
import { capitalised, listed, signed, spelledOut, titled } from '../../../core/words.js';

type Fields = Record<string, unknown>;

/** A pack's text with `[intent]` where play would fill in `{$declaration.intent}`. */
export function blanked(text: string): string {
  return text.replace(REFERENCE_IN_TEXT, (_whole, path: string) => `[${referenceText(path)}]`);
}

function words(value: unknown): string {
  if (isList(value)) return listed(value.map(words));
  if (isRecord(value)) return particulars(value);
  if (typeof value !== 'string') return String(value);
  return REFERENCE.test(value) ? `[${referenceText(value)}]` : blanked(value);
}

const isReference = (value: unknown): value is string => typeof value === 'string' && REFERENCE.test(value);
const key = (value: unknown): string => (isReference(value) ? words(value) : titled(words(value)));
const bonus = (value: unknown): string => (typeof value === 'number' ? signed(value) : `+${words(value)}`);
const who = (value: unknown): string => (isReference(value) ? referenceText(value) : words(value));
const some = (amount: unknown, one: string): string =>
  amount === undefined ? `all ${one}s` : `${words(amount)} ${one}${amount === 1 ? '' : 's'}`;
const things = (amount: unknown, name: unknown): string =>
  `${amount === 1 ? '' : `${words(amount)} × `}"${words(name)}"`;
const clause = (before: string, value: unknown, say = words): string =>
  value === undefined ? '' : ` ${before} ${say(value)}`;

function lasting(until: unknown): string {
  const period = untilSchema.safeParse(until).data;
  return period === undefined || period === 'scene' ? '' : `, ${untilText(period)}`;
}

function particulars(fields: Fields): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => (value === true ? spelledOut(name) : `${spelledOut(name)} ${words(value)}`))
    .join(', ');
}

/** How a table says the kinds whose name and fields would read stiffly. Any other kind is spelled out. */
const PHRASES: Record<string, (fields: Fields) => string> = {
  wound: ({ amount }) => `take ${some(amount, 'Wound')}`,
  heal: ({ amount }) => `heal ${some(amount, 'Wound')}`,
  damage: ({ amount, from, plus }) =>
    `take ${amount === undefined ? '' : `${words(amount)} `}damage${plus ? ` ${bonus(plus)}` : ''}${clause('from', from, who)}`,
  mark: ({ name, until }) => `mark "${words(name)}"${lasting(until)}`,
  'clear-mark': ({ name }) => `clear "${words(name)}"`,
  'mark-scene': ({ name, until }) => `the scene gets "${words(name)}"${lasting(until)}`,
  'clear-scene-mark': ({ name }) => `the scene loses "${words(name)}"`,
  'tick-clock': ({ clock, by }) =>
    typeof by === 'number' && by < 0
      ? `turn the clock ${key(clock)} back by ${-by}`
      : `tick the clock ${key(clock)} by ${words(by)}`,
  gain: ({ amount, resource }) => `gain ${words(amount)} ${key(resource)}`,
  lose: ({ amount, resource }) => `lose ${words(amount)} ${key(resource)}`,
  spend: ({ amount, resource }) => `spend ${words(amount)} ${key(resource)}`,
  adjust: ({ number, set, by }) => {
    const what = isReference(number) ? words(number) : titled(numberText(words(number)));
    if (set === undefined) return `${bonus(by ?? 1).replace('+-', '-')} to ${what}`;
    return `set ${what} to ${words(set)}${by === undefined ? '' : ` ${bonus(by)}`}`;
  },
  'gain-item': ({ name, amount }) => `gain ${things(amount, name)}`,
  'lose-item': ({ name, amount }) => `lose ${things(amount, name)}`,
  forward: ({ value, move, against, only }) =>
    `take ${bonus(value)} Forward${clause('to', move, key)}${clause('against', against, who)}${clause('when', only, (flag) => spelledOut(words(flag)))}`,
  ongoing: ({ value, move, attribute, against, name, stacks, until }) =>
    `take ${bonus(value)} ongoing${clause('to', move, key)}${clause('with', attribute, key)}${clause('against', against, who)} ("${words(name)}"${stacks ? ', which stacks' : ''})${lasting(until)}`,
  'clear-ongoing': ({ name }) => `end the ongoing "${words(name)}"`,
  bond: (fields) => `${bonus(fields.by)} to the bond with ${who(fields.with)}`,
  'start-move': ({ move }) => `go on to ${key(move)}`,
  'gain-time': ({ amount }) => `gain ${some(amount, 'Time Slot')}`,
  'spend-time': ({ amount }) => `spend ${some(amount, 'Time Slot')}`,
  'mark-ticks': ({ amount }) => `mark ${some(amount, 'tick')}`,
  'restore-ticks': ({ amount }) => `clear ${some(amount, 'tick')}`,
  'pay-for-spell': () => "mark the spell's ticks",
  'spend-provisional-use': () => 'use up any provisional glyph',
  'remember-ruling': () => "keep the GM's ruling for next time",
  'mark-spell-clock': ({ segments }) => `mark ${some(segments, 'segment')} on the Spell Clock`,
  'mark-glyph-clock': ({ segments }) => `mark ${some(segments, 'segment')} on the glyph's clock`,
  study: ({ segments }) => `study ${some(segments, 'segment')} of the Spell Clock`,
  'write-formula': ({ flaw }) => `write a ${flaw === undefined ? 'Mastered formula' : 'Provisional Thesis'}`,
  'lock-glyph': ({ glyph }) => `lock ${words(glyph)} for the scene`,
  'grant-provisional-use': ({ glyph }) => `gain a provisional use of ${words(glyph)}`,
  'begin-project': () => 'begin the project, if it is new',
  'begin-inscription': () => 'begin the inscription, if it is new',
  'abandon-project': () => 'the project is lost',
  progress: ({ amount }) =>
    amount === 0 ? 'finish the project, if it has the Progress' : `gain ${words(amount)} Progress`,
  flaw: ({ flaw }) => `the project gets the flaw "${words(flaw)}"`,
  'land-attack': () => 'take what is left of the attack',
  'soften-attack': ({ damage, avoidsCondition, negates, takenBy }) =>
    listed([
      ...(negates ? ['stop the attack'] : []),
      ...(damage === undefined ? [] : [`let ${words(damage)} damage through`]),
      ...(avoidsCondition ? [`${avoidsCondition === true ? '' : 'perhaps '}avoid its condition`] : []),
      ...(takenBy === undefined ? [] : [`the attack turns on ${who(takenBy)}`]),
    ]) || 'let the attack through',
};

/** `lose-sanity` with an amount of 2 is "lose 2 Sanity". */
function spelled(type: string, { amount, ...rest }: Fields): string {
  const [verb = '', ...object] = type.split('-');
  const deed =
    amount === undefined ? spelledOut(type) : `${verb} ${words(amount)} ${titled(object.join('-'))}`.trim();
  return particulars(rest) ? `${deed} (${particulars(rest)})` : deed;
}

function defaultsOf(rules: Pick<Rules, 'effects'>, type: string): Fields {
  const schema = rules.effects.get(type)?.fields;
  const fields = schema instanceof z.ZodObject ? Object.entries<z.ZodType>(schema.shape) : [];
  return Object.fromEntries(fields.map(([name, field]) => [name, field.safeParse(undefined).data]));
}

/** An effect as a pack wrote it, in words: "The target: take damage +1 from you". */
export function effectText(rules: Pick<Rules, 'effects'>, effect: Effect): string {
  const { type, to = '$actor', when, unless, ...written } = effect;
  const schema = rules.effects.get(type)?.fields;
  const worded = schema
    ? fillSlots(schema, written, {
        expression: ({ text }) => (REFERENCE.test(text) ? text : amountText(text)),
      })
    : written;
  const fields = { ...defaultsOf(rules, type), ...worded };
  const deed = own(PHRASES, type)?.(fields) ?? spelled(type, fields);
  const whom = to === '$actor' ? '' : `${listed([to].flat().map(who))}: `;
  return capitalised([whom + deed, provisoText({ when, unless })].filter(Boolean).join(', '));
}
