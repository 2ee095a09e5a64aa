import { instance } from '@viz-js/viz';
import { describe, expect, it } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { machinesOf } from '../../../machines/analysis/catalogue.js';
import { chartFrom } from '../../../machines/analysis/chart.js';
import { designWith, readingOf } from '../../../machines/analysis/design.js';
import { pinOf } from '../../../machines/campaign/commands/packs.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { lamplighters } from '../../../test/support/lamplighters.js';
import { rules } from '../../../test/support/rules.js';
import { chartSchema, draw } from './drawing.js';

function must(result) {
  if (result instanceof Refusal) throw new Error(result.detail);
  return result;
}

const withPack = (pack) => readingOf(rules, designWith(rules, [must(pinOf(rules, pack, []))]));
const withMove = (move) =>
  withPack({ id: 'mine', version: 1, name: 'Mine', moves: [{ id: 'mine', name: 'Mine', ...move }] });
const example = withPack(lamplighters);

const drawn = async (machine, format, more = {}, reading = example) =>
  must(await draw(reading, { machine, format, ...more })).text;
const chartOf = async (machine, more = {}) =>
  chartSchema.parse(JSON.parse(await drawn(machine, 'json', more)));

const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };
const unescaped = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCodePoint(code) : NAMED[name]));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const rowsIn = (svg) => found(svg, /<text[^>]*>([^<]*)</g).map(unescaped);
const group = (svg, mark) => svg.split('<g ').find((part) => part.includes(mark));
const count = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('a diagram', () => {
  it.each([
    [{}, ['1/6', '5/12', '5/12']],
    [{ modifier: 1 }, ['5/18', '4/9', '5/18']],
    [{ advantage: true }, ['77/216', '97/216', '7/36']],
  ])('gives the chance of each band with %j', async (roll, chances) => {
    const { bands } = await chartOf('force-your-way', roll);
    expect(bands.map(({ chance }) => chance)).toEqual(chances);
  });

  it('says who acts, what a band does, and what an option costs', async () => {
    const svg = await drawn('light-a-lamp', 'svg');
    expect(rowsIn(group(svg, 'data-band="blaze"')).slice(0, 3)).toEqual([
      '13% chance (1/8)',
      '12+: A blaze',
      'The whole street shines.',
    ]);
    expect(rowsIn(group(svg, '"state player" data-state="choose.out.price"')).slice(0, 5)).toEqual([
      'PLAYER',
      'Choose two',
      'Pick 2',
      'You burn your hand',
      '» Take 1 Wound',
    ]);
    expect(svg).toContain('class="state automatic" data-state="band"');
  });

  it.each(machinesOf(rules, example.state).map(({ id }) => id))(
    'has every state and transition of %s, ready to inline',
    async (id) => {
      const [svg, { states, transitions, allowed }] = [await drawn(id, 'svg'), await chartOf(id)];
      const ways = found(svg, /data-(?:transition|stays)="([^"]*)"/g).flatMap((ids) => ids.split(' '));
      expect(new Set(ways)).toEqual(new Set([...transitions, ...allowed].map((way) => way.id)));
      expect(found(svg, /data-state="([^"]*)"/g).sort()).toEqual(states.map((state) => state.id).sort());
      expect(svg).not.toMatch(/ (style|id|href)=|<(style|a|image|script)\b/);
    },
  );

  it('lays real play beside what was expected, and fades what was never taken', async () => {
    const play = {
      transitions: { 'band:auto:resolved:steady': { taken: 3, share: 0.75, expected: 0.25 } },
      options: { 'choose.out.price:burn': { taken: 2, share: 0.5 } },
    };
    const svg = await drawn('light-a-lamp', 'svg', { play });
    expect(rowsIn(group(svg, ':resolved:steady'))).toEqual(['3× · 75%', 'expected 25%']);
    expect(group(svg, ':resolved:steady')).toContain('stroke-width="4.5"');
    expect(group(svg, ':resolved:blaze')).toContain('class="transition untaken"');
    expect(rowsIn(group(svg, 'data-state="choose.out.price"'))).toContain('2× · 50%');
  });

  it('refuses a modifier that no sheet could hold', async () => {
    expect(await draw(example, { machine: 'defend', format: 'json', modifier: 1e30 })).toMatchObject({
      code: 'invalid',
    });
  });

  it('suggests the machine that was meant', async () => {
    expect(await draw(example, { machine: 'defnd', format: 'svg' })).toMatchObject({
      code: 'not-found',
      detail: expect.stringContaining('"defend"'),
    });
  });
});

describe('an overview', () => {
  it.each([
    ['shape-the-matrix', ['Declare', 'Check', 'Roll', 'Band', 'Choose']],
    ['combat-round', ['Council', 'Read the scene', 'Resolve', 'Carry it forward']],
    ['combat-intent', ['New', 'Declared', 'Assessed', 'Agreed', 'Resolved']],
  ])('has the main steps of %s in one line', async (id, titles) => {
    expect((await chartOf(id)).overview.map(({ title }) => title)).toEqual(titles);
    const svg = await drawn(id, 'svg', { view: 'overview' });
    const places = titles.map((title) =>
      Number(found(svg, new RegExp(` x="([\\d.]+)"[^>]*>${title}<`, 'g'))[0]),
    );
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(found(svg, /data-state="([^"]*)"/g)).toHaveLength(titles.length);
    expect(Math.min(...found(svg, /font-size="([\d.]+)"/g).map(Number))).toBeGreaterThanOrEqual(11);
    expect(Number(found(svg, /<svg[^>]* width="(\d+)"/g)[0])).toBeLessThan(1300);
  });
});

it('says in a sentence who does what at each step of the fight', async () => {
  const { states } = await chartOf('combat-round');
  for (const { notes } of states.filter(({ final }) => !final))
    expect(notes).toEqual([expect.stringMatching(/^[A-Z].*\.$/)]);
  expect(await drawn('combat-round', 'svg')).not.toContain('Meanwhile');
});

it('colours the bands of a roll-under move by what they mean', async () => {
  const reading = withMove({
    dice: 'd20',
    bands: [
      { id: 'success', range: '10-' },
      { id: 'failure', range: '11+' },
    ],
    outcomes: { success: { text: 'Yes.' }, failure: { text: 'No.' } },
  });
  const svg = await drawn('mine', 'svg', {}, reading);
  expect(group(svg, 'data-band="success" data-tone="good"')).toContain('class="good-tint"');
  expect(group(svg, 'data-band="failure" data-tone="bad"')).toContain('class="bad-tint"');
});

it.each([
  [{}, { advantage: true, modifier: 1 }, '3d6 (keep best 2) +1'],
  [{}, { disadvantage: true }, '3d6 (keep worst 2)'],
  [{ advantage: 'rollTwice' }, { advantage: true }, '2d6 twice, keeping the higher total'],
  [{ advantage: 2 }, { advantage: true }, '2d6 +2'],
  [{ dice: '($modifier)d6 keep best 1', ifNone: '2d6 keep worst 1' }, { modifier: 3 }, '3d6 (keep best 1)'],
  [{ dice: '($modifier)d6 keep best 1', ifNone: '2d6 keep worst 1' }, {}, '2d6 (keep worst 1)'],
])('says what %j rolls with %j', async (move, roll, rolls) => {
  const outcomes = { strong: { text: 'Yes.' }, mixed: { text: 'But.' }, miss: { text: 'No.' } };
  expect(JSON.parse(await drawn('mine', 'json', roll, withMove({ ...move, outcomes }))).rolls).toBe(rolls);
});

it('promises thick and faded arrows only where it draws them', async () => {
  const play = { transitions: {}, options: {} };
  expect(await drawn('defend', 'dot', { play })).toMatch(/thicker/);
  expect(await drawn('defend', 'mermaid', { play })).not.toMatch(/thicker|faded|dashed/);
});

it.each(machinesOf(rules, example.state).map(({ id }) => id))('gives createMachine all of %s', async (id) => {
  const machine = createMachine(JSON.parse(await drawn(id, 'xstate')));
  expect(chartFrom(machine).transitions).toEqual((await chartOf(id)).transitions);
  expect(createActor(machine).start().getSnapshot().status).toBe('active');
});

describe("a pack's text", () => {
  const saying = (text) =>
    withMove({
      name: text,
      trigger: text,
      dice: 'none',
      outcome: {
        text,
        asks: [{ type: 'choose', id: 'a', title: text, options: [{ id: 'b', title: text, text }] }],
      },
    });
  const HOSTILE = [
    ...[
      '"] x [y="',
      "'>>",
      '<script>go()</script>',
      '</TD></TABLE>>',
      '&amp; &lt; &#65; &',
      '\\N \\G \\l \\\\ \\',
      ']]>',
      ']',
    ],
    ...[
      '%%{init}%%',
      'a --> b: c;',
      '<!-- x -->',
      'direction LR',
      '#35; $& $1',
      '**b** `c` $$x$$',
      'fill="#fff" <g id="s0"',
    ],
  ];

  it.each(HOSTILE)('stays text in every format: %s', async (text) => {
    const [svg, dot, mermaid, json] = await Promise.all(
      ['svg', 'dot', 'mermaid', 'json'].map((format) => drawn('mine', format, {}, saying(text))),
    );
    // The name, the trigger, the outcome, the ask, and the option's title and text.
    const times = (rows) => rows.filter((row) => row === text).length;
    expect(times(rowsIn(svg))).toBe(6);
    expect(new Set(found(svg, /<([^\s>/]+)/g))).toEqual(
      new Set(['svg', 'title', 'g', 'polygon', 'path', 'text']),
    );
    expect(times(rowsIn((await instance()).renderString(dot, { format: 'svg' })))).toBe(6);

    const rows = found(mermaid, /^ {2}state "([^"]*)" as \w+$/gm).flatMap((label) =>
      label.split(/<\/?(?:b|br)>/),
    );
    expect(times(rows.map((row) => row.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))))).toBe(
      6,
    );
    expect(rows.join().replace(/#\d+;/g, '')).not.toMatch(/[<>%:;`*$\\&#[\]]|direction\s/);
    expect(JSON.parse(json).title).toBe(text);
  });

  it.each([
    ['Hack & Slash: "Go" (#1, 50%)', 'Hack & Slash: "Go" (#1, 50%)'],
    ['<b>#38; %%{init}%% direction LR', '‹b>#|38; %|%{init}%|% direction| LR'],
  ])("has no codes in Mermaid's spoken title, and no syntax: %s", async (text, title) => {
    const mermaid = await drawn('mine', 'mermaid', {}, saying(text));
    expect(found(mermaid, /^ {2}accTitle: (.*)$/gm)).toEqual([title.replaceAll('|', '\u2060')]);
  });

  it('loses line breaks and control characters, but in JSON', async () => {
    const text = 'a\r\nb\u001b\u0007c\u202e\uffffd';
    const reading = withMove({ dice: 'none', outcome: { text } });
    for (const format of ['svg', 'dot', 'mermaid'])
      expect(await drawn('mine', format, {}, reading)).toContain('>a b c d');
    expect(JSON.parse(await drawn('mine', 'json', {}, reading)).bands[0].text).toBe(text);
  });

  it('is broken and cut where it is very long', async () => {
    const svg = await drawn(
      'mine',
      'svg',
      {},
      withMove({ dice: 'none', outcome: { text: 'x'.repeat(20_000) } }),
    );
    const rows = rowsIn(svg).filter((row) => row.startsWith('xx'));
    expect(rows.join('')).toBe(`${'x'.repeat(200)}…`);
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThan(50);
  });
});

it('refuses to lay out a move with too many arrows, and still writes it as text', async () => {
  const asks = count(10, (n) => ({
    type: 'hard-move',
    id: `ask-${n}`,
    when: { type: 'has-role', role: `role-${n}` },
  }));
  const bands = count(12, (n) => ({ id: `b${n}`, range: `${n}${{ 0: '-', 11: '+' }[n] ?? ''}` }));
  const reading = withMove({
    bands,
    outcomes: Object.fromEntries(bands.map(({ id }) => [id, { text: 'So.', asks }])),
  });
  expect(await draw(reading, { machine: 'mine', format: 'svg' })).toMatchObject({
    code: 'invalid',
    detail: expect.stringContaining('an SVG holds at most 300'),
  });
  expect(await drawn('mine', 'dot', {}, reading)).toContain('digraph');
});
