import { describe, expect, it } from 'vitest';
import { builtInRules } from '../../../../src/log/built-in-rules.js';
import { machinesOf } from '../../../analysis/catalogue.js';
import { pathText } from '../../../core/parse.js';
import { lintPack } from './lint.js';

const rules = builtInRules();
const done = { text: 'Done.' };
const option = (id, rest = {}) => ({ id, title: id, ...rest });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const choice = (rest = {}) => ({
  type: 'choose',
  id: 'price',
  title: 'Pay',
  options: many(2, option),
  ...rest,
});
const move = (rest = {}) => ({
  id: 'climb',
  name: 'Climb',
  outcomes: { strong: done, mixed: done, miss: done },
  ...rest,
});
const pack = (rest = {}) => ({
  id: 'cliffs',
  version: 1,
  name: 'Cliffs',
  attributes: ['nerve'],
  resources: { rope: {} },
  moves: [move()],
  ...rest,
});
const withMove = (rest) => pack({ moves: [move(rest)] });
const withMiss = (rest) => withMove({ outcomes: { strong: done, mixed: done, miss: { ...done, ...rest } } });
const withAsks = (...asks) => withMiss({ asks });
const withEffect = (effect) => withMove({ always: [effect] });
const withField = (field) => withMove({ declaration: { kit: field } });
const withOption = (rest) => withAsks(choice({ options: [option('slip', rest), option('fall')] }));
const withRanges = (...ranges) =>
  pack({ bands: ['strong', 'mixed', 'miss'].map((id, i) => ({ id, range: ranges[i] })) });
const altering = (rest) =>
  pack({ alterations: [{ id: 'brawn', name: 'Brawn', alters: 'force-your-way', ...rest }] });
const start = (id, rest = {}) => ({ type: 'start-move', move: id, ...rest });

const told = (source) =>
  lintPack(rules, source, rules.builtInPacks).faults.map(
    ({ severity, code, path, message, fix }) => `${severity} ${code} ${pathText(path)}: ${message}. ${fix}`,
  );

function finds(cases: [string, object, RegExp][]) {
  it.each(cases)('is found as %s: %#', (kind, source, words) => {
    const faults = told(source);
    expect(faults).toEqual([expect.stringMatching(words)]);
    expect(faults[0]).toMatch(new RegExp(`^${kind} `));
  });
}

describe('an unknown name', () => {
  finds([
    ['error unknown-attribute', withMove({ attributes: ['nerv'] }), /attributes\[0\].*"nerve"/],
    ['error unknown-attribute', { ...withMove({ attributes: ['finese'] }), attributes: [] }, /"finesse"/],
    ['warning unknown-attribute', { ...withMove({ attributes: ['grit'] }), attributes: [] }, /Add it/],
    ['error unknown-resource', withEffect({ type: 'lose', resource: 'chalk' }), /always\[0\].resource/],
    ['error unknown-resource', withMove({ check: '$sheet.resources.roep' }), /"rope"/],
    ['error unknown-move', withEffect({ type: 'forward', move: 'clim' }), /"climb"/],
    ['error unknown-move', altering({ alters: 'force-you-way' }), /alters.*"force-your-way"/],
    ['error unknown-effect', withOption({ effects: [{ type: 'wund' }] }), /options\[0\].*"wound"/],
    [
      'error unknown-condition',
      withMove({ check: { any: [{ not: { type: 'hass' } }] } }),
      /any\[0\].not.type/,
    ],
    ['error unknown-field', withEffect({ type: 'wound', amout: '$bond' }), /"amount"/],
    ['error unknown-field', withEffect({ type: 'mark-scene', name: 'Fog', to: '$actor' }), /no character/],
    ['error unknown-band', withMove({ outcomes: { strong: done, mixd: done, miss: done } }), /"mixed"/],
    ['error unknown-band', altering({ outcomes: { mis: {} } }), /"miss"/],
    ['error unknown-ask', altering({ outcomes: { mixed: { options: { prize: [] } } } }), /"price"/],
    ['error unknown-list', withField({ type: 'choice', from: 'glyph' }), /"glyphs"/],
    [
      'error unknown-list',
      withMove({ recall: { field: 'rune', from: 'glyphs', effects: 'cast' } }),
      /remembers no effects.*patterns/,
    ],
    ['error unknown-option', withField({ type: 'choice', of: ['axe'], aliases: { a: 'ax' } }), /"axe"/],
    ['error unknown-reference', withMiss({ text: 'Down goes {$actr}.' }), /\$actor\?/],
    [
      'error unknown-reference',
      withMiss({ asks: [choice()], finally: [{ type: 'wound', when: '$picked.n2' }] }),
      /\$picked.n0/,
    ],
    ['error unknown-reference', withEffect({ type: 'mark', name: '$option.name' }), /stands for nothing/],
    [
      'error unknown-reference',
      pack({ resources: { rope: { whenEmpty: [{ type: 'wound', to: '$target' }] } } }),
      /\$actor or \$sheet/,
    ],
    ['warning unknown-reference', withEffect({ type: 'wound', to: 'target' }), /Write \$target/],
    [
      'warning unset-reference',
      withMove({ modifiers: [{ reason: 'Luck', value: '$roll.total' }] }),
      /never set/,
    ],
  ]);
});

it('lets a move replace a move, and no other machine', () => {
  const moves = rules.builtInPacks.flatMap(({ moves }) => moves.map(({ id }) => id));
  for (const { id } of machinesOf(rules)) {
    const faults = moves.includes(id) ? [] : [expect.stringMatching(/^error duplicate-id moves\[0\].id/)];
    expect(told(withMove({ id }))).toEqual(faults);
  }
});

describe('a fault in the bands', () => {
  finds([
    ['error band-gap', withRanges('12+', '7-9', '6-'), /totals of 10 to 11. Start "strong" at 10/],
    ['error band-gap', withRanges('10+', '7-9', '2-6'), /1 or less.*"6-"/],
    ['error band-overlap', withRanges('10+', '6-9', '6-'), /bands\[1\].*on a total of 6/],
    ['error bad-value', withRanges('10+', '9-7', '6-'), /Write it as 7-9/],
    [
      'warning unreachable-band',
      withMove({ dice: 'd6', cap: { max: 3 } }),
      /"strong" needs a modifier of \+4/,
    ],
    ['warning unreachable-band', withMove({ dice: '7d6', cap: { min: 0 } }), /"miss" needs a modifier of -1/],
    ['warning unreachable-band', withRanges('20+', '7-19', '6-'), /\+8/],
  ]);
});

describe('what can never come up, or never end', () => {
  const rope = { type: 'has', resource: 'rope' };
  const spending = (id) => option(id, { effects: [{ type: 'spend', resource: 'rope' }] });
  finds([
    ['error unreachable-option', withOption({ when: rope, unless: rope }), /"slip"/],
    ['error unreachable-option', withOption({ when: { any: [] } }), /"slip"/],
    [
      'error unreachable-option',
      withAsks(choice({ when: rope, options: [option('a', { unless: rope })] })),
      /"a"/,
    ],
    ['error unreachable-ask', withAsks(choice({ when: [rope, { not: rope }] })), /"price"/],
    [
      'error duplicate-id',
      altering({ outcomes: { mixed: { options: { price: [option('wound')] } } } }),
      /twice/,
    ],
    ['error dead-end', withMove({ outcomes: { strong: done, miss: done } }), /"mixed" has no outcome/],
    ['error dead-end', withEffect(start('climb')), /never ends/],
    ['error dead-end', withEffect(start('shape-the-matrix')), /finesse or willpower/],
    ['error dead-end', withMove({ requires: [{ that: ['$target', { not: '$target' }] }] }), /never be met/],
    ['error dead-end', withField({ type: 'number', min: 3, max: 2 }), /3 or more/],
    ['error missing-field', withEffect(start('decode-the-pattern')), /declaration.glyph/],
    ['warning dead-end', withAsks(choice({ options: many(2, spending) })), /stuck/],
    ['error too-many-picks', withAsks(choice({ count: 3 })), /picks 3 of 2.*"count" to 2/],
    ['error too-many-picks', withAsks(choice({ type: 'offer', offer: 3 })), /offers 3 of 2/],
    ['error too-many-picks', withAsks(choice({ type: 'offer', offer: 1, count: 2 })), /raise "offer"/],
    ['error too-many-picks', withField({ type: 'choice', of: ['axe'], many: { min: 2 } }), /2 of 1 choice/],
  ]);

  it('includes an option that waits on a later pick', () => {
    const early = choice({ id: 'first', options: [option('slip', { when: '$picked.n0' })] });
    expect(told(withAsks(early, choice()))).toContainEqual(
      expect.stringMatching(/^error unreachable-option/),
    );
    expect(told(withAsks(choice(), early))).toEqual([]);
  });
});

describe('a value of the wrong shape', () => {
  finds([
    ['error unknown-field', withMove({ name: undefined, nmae: 'Climb' }), /"name"/],
    ['error bad-value', withAsks({ type: 'chose' }), /"choose"/],
    ['error bad-value', withMove({ check: { any: [5] } }), /any\[0\].*text, a list or a mapping/],
    ['error bad-value', withEffect({ type: 'wound', amount: 'two' }), /whole number/],
    ['error bad-value', withField({ type: 'number', max: 2, default: 3 }), /default.*at most 2/],
    ['error bad-value', withOption({ fields: { id: { type: 'name' } } }), /Rename/],
    ['error bad-value', pack({ name: 'A\0' }), /name.*NUL/],
  ]);

  it('hides neither its like, nor the faults of other moves', () => {
    const broken = move({ id: 'abseil', one: 1, two: 2, dice: 2 });
    const faults = told(pack({ moves: [broken, move({ always: [start('abseil'), { type: 'wund' }] })] }));
    expect(faults.map((fault) => fault.split(/:? /)[2]).sort()).toEqual([
      'moves[0].dice',
      'moves[0].one',
      'moves[0].two',
      'moves[1].always[1].type',
    ]);
  });
});

describe('a pack past a limit', () => {
  const nested = (levels) => (levels === 1 ? '$target' : { not: nested(levels - 1) });
  const more = (id) => ({ id, name: id, alters: 'climb', outcomes: { miss: { asks: [choice({ id })] } } });

  it.each([
    ['moves', 200, (count) => pack({ moves: many(count, (id) => move({ id })) })],
    ['asks', 10, (count) => withAsks(...many(count, (id) => choice({ id })))],
    ['asks from alterations', 10, (count) => pack({ alterations: many(count, more) })],
    ['options', 40, (count) => withAsks(choice({ options: many(count, option) }))],
    ['effects', 40, (count) => withMove({ always: many(count, () => ({ type: 'wound' })) })],
    ['levels of a condition', 8, (count) => withMove({ check: nested(count) })],
  ])('has more %s than %i', (_what, most, make) => {
    expect(told(make(most))).toEqual([]);
    expect(told(make(most + 1))).toEqual([expect.stringMatching(/^error too-big/)]);
  });
});

it.each([
  withRanges('10+', '7–9', '6-'),
  withMove({ dice: 'd6', advantage: 'd10', cap: { max: 0 } }),
  withEffect(start('climb', { when: '$target' })),
  withMiss({ effects: [start('climb')] }),
  withEffect({ type: 'gain', resource: 'materials', amount: '$roll.total' }),
  withAsks(choice({ type: 'offer', offer: 1, orMore: true, count: 2 })),
])('finds nothing in a sound pack: %#', (source) => {
  expect(told(source)).toEqual([]);
});
