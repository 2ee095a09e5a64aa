import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { designWith } from '../../../machines/analysis/design.js';
import { ada, declare, roll } from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { checkPack, findingSchema } from './check-pack.js';
import { builtInSources, moveSource } from './move-source.js';
import { withPin } from './pack-files.js';

const design = designWith(builtInRules());
const check = (text) => checkPack(text, design);
const lamplighters = readFileSync('examples/lamplighters.yaml', 'utf8');

const slip = `id: night
version: 1
name: Night
moves:
  - id: wait
    name: Wait
    dice: none
    outcome:
      text: You wait.
      effects: [&hurt { type: wund }, *hurt, { <<: *hurt, amount: 2 }]
`;

describe('a finding', () => {
  it.each([
    ['as typed', slip],
    ['with a byte order mark and Windows line ends', `\uFEFF${slip.replaceAll('\n', '\r\n')}`],
  ])('is given once, where the fault is written, %s', (_form, text) => {
    expect(check(text)).toEqual({
      findings: [
        {
          severity: 'error',
          code: 'unknown-effect',
          message: 'There is no effect "wund".',
          fix: 'Did you mean "wound"?',
          path: 'moves[0].outcome.effects[0].type',
          line: 10,
          column: 25,
          endLine: 10,
          endColumn: 35,
        },
      ],
    });
  });

  it('has its place in JSON too', () => {
    expect(check('{\n\t"id": "a", "name": "A",\n\t"version": "1"\n}').findings).toMatchObject([
      { code: 'bad-value', line: 3, column: 2, fix: 'Write it in digits, with no point and no quotes.' },
    ]);
  });

  it('tells of a fault in the YAML', () => {
    expect(check('id: a\nname: A\n\tversion: 1').findings).toMatchObject([
      { code: 'yaml', line: 3, fix: 'Indent with spaces.' },
    ]);
  });

  it('is all that comes of a mangled file', () => {
    const scrap = fc.constantFrom('', '\n', '[', '}', ': ', '*burn', '$x', '5', '- ', '\0', '"', '~', '<<: ');
    const edit = fc.tuple(fc.nat(lamplighters.length), fc.nat(12), scrap);
    fc.assert(
      fc.property(edit, ([at, cut, put]) => {
        const { findings, pin } = check(lamplighters.slice(0, at) + put + lamplighters.slice(at + cut));
        findings.forEach((finding) => findingSchema.parse(finding));
        expect(pin === undefined).toBe(findings.some(({ severity }) => severity === 'error'));
      }),
      { seed: 8, numRuns: 100 },
    );
  });
});

describe('a pack past the limits', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

  it.each([
    ['too many bytes', `# ${'é'.repeat(140_000)}`, /256 KB/],
    ['an alias bomb', ['a0: &a0 [x]', ...doubling].join('\n'), /aliases written out/],
    ['brackets without end', '['.repeat(250_000), /nested too deeply/],
    ['dashes without end', '- '.repeat(125_000), /nested too deeply/],
    ['stray marks', ']'.repeat(250_000), /too many values/],
  ])('is refused for %s', (_kind, text, message) => {
    expect(check(text)).toMatchObject({
      findings: [{ code: 'too-big', message: expect.stringMatching(message) }],
    });
  });
});

describe('our own packs', () => {
  it.each([
    'machines/packs/basic-moves.yaml',
    'machines/packs/magic-moves.yaml',
    'machines/packs/basic-moves.v2.yaml',
    'machines/packs/magic-moves.v2.yaml',
    'examples/lamplighters.yaml',
  ])('include %s, which has no finding', (file) => {
    const text = readFileSync(file, 'utf8');
    expect(check(text)).toMatchObject({ findings: [], source: parse(text) });
  });

  it('include those of the stored log, each on top of the last', () => {
    const sources = readFileSync('test/stored/own-pack-1.jsonl', 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).data)
      .flatMap((data) => data?.packs ?? [data])
      .filter((pin) => pin?.version && pin.source);
    expect(sources.length).toBeGreaterThan(1);
    sources.reduce((beneath, { source }) => {
      const { findings, pin } = checkPack(source, beneath);
      expect(findings).toEqual([]);
      return withPin(beneath, pin!);
    }, design);
  });
});

describe('a built-in move to start from', () => {
  const sources = builtInSources();

  it.each(sources.flatMap(({ moves }) => moves))('is $id as it ships, with no finding', (move) => {
    expect(check(moveSource(move.id))).toMatchObject({ findings: [], source: { moves: [move] } });
  });

  it.each(['force-your-way', 'basic-moves'])('replaces the move when %s is installed', (id) => {
    const { source } = check(String(moveSource(id)).replace('Strength is not enough.', 'It holds.'));
    given(ada(), { type: 'pack.install', pack: source })
      .when(declare('force-your-way'), roll(1, 1))
      .logs('move.banded', { text: 'It holds.' });
  });

  it('is suggested when its name is misspelt', () => {
    expect(moveSource('force-you-way')).toMatchObject({
      detail: expect.stringContaining('"force-your-way"'),
    });
  });
});

it.each(['light-a-lamp', 'face-the-dark'])(
  "starts from %s without repeating its pack's alterations",
  (id) => {
    const inPlay = withPin(design, check(lamplighters).pin);
    const { findings, source } = checkPack(moveSource(id, inPlay.packs), inPlay);
    expect(findings).toEqual([]);
    expect(source).toMatchObject({ moves: [{ id }] });
    expect(source).not.toHaveProperty('alterations');
  },
);

it('warns where a # cuts a text short, and lets the pack be installed', () => {
  const { findings, pin } = check(slip.replace('name: Wait', 'name: Room #5').replace(/ +effects.*/, '---'));
  expect(findings).toMatchObject([{ severity: 'warning', code: 'yaml', line: 6, column: 16, endColumn: 18 }]);
  expect(pin).toMatchObject({ id: 'night' });
});
