import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { designWith, readingOf } from '../../../machines/analysis/design.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { hintsAt, hintsSchema } from './hints.js';

const reading = readingOf(builtInRules(), designWith(builtInRules()));

const HEAD = `id: night
version: 1
name: Night
attributes: [nerve]
resources: { oil: {} }
moves:
  - id: wait
    declaration:
      hours: { type: number }
`;

/** The hints where the ^ stands, in a move that is far from finished. */
function hints(rest: string, head = HEAD) {
  const lines = (head + rest).split('\n');
  const line = lines.findIndex((each) => each.includes('^'));
  const text = lines.join('\n').replace('^', '');
  return hintsAt(reading, { text, line: line + 1, column: lines[line].indexOf('^') + 1 });
}
const texts = (rest: string, head?: string) => hints(rest, head).options.map(({ text }) => text);
const effect = (written: string) => `    outcomes:\n      strong:\n        effects:\n          - ${written}`;

it.each([
  ['a key of a move', '    tri^\n    name: Wait', 'trigger: ', 'name: '],
  ['a key on an empty line', '    ^', 'outcomes: ', 'version: '],
  ['a key of the pack', 'ban^', 'bands: ', 'trigger: '],
  ['a key of a starting sheet', 'startingSheets:\n  - sheet:\n      ^', 'attributes: ', 'trigger: '],
  ['a band', '    outcomes:\n      mi^', 'mixed: ', 'text: '],
  ['an effect', effect('type: wo^'), 'wound', 'choose'],
  ['an effect after a dash', effect('wo^'), 'type: wound', 'amount: '],
  ['an effect in brackets', '    cost: [sp^]', '{ type: spend }', 'spend'],
  ['an effect in brackets that are still open', '    cost: [{ type: ^', 'spend', 'has-role'],
  ["an effect's own key", effect('{ type: gain, ^ }'), 'resource: ', 'from: '],
  ['a condition', effect('type: wound\n            when: { type: ^ }'), 'has-role', 'wound'],
  ['a resource', effect('{ type: gain, resource: ^ }'), 'oil', 'nerve'],
  ['an attribute', '    attributes: [ne^]', 'nerve', 'oil'],
  ['an attribute after a dash', '    attributes:\n      - ne^', 'nerve', 'oil'],
  ['a move', 'alterations:\n  - alters: ^', 'defend', 'wound'],
  ['a flag', '    aimed: ^', 'true', 'nerve'],
  ['a reference', effect('{ type: wound, to: $^ }'), 'target', 'option'],
  ['what is known after the roll', effect('{ type: wound, amount: $^ }'), 'roll', 'option'],
  ['only what is known before it', '    modifiers:\n      - value: $^', 'sheet', 'roll'],
  [
    'a field, in an expression',
    effect('type: wound\n            amount: min(2 * $declaration.h^'),
    'hours',
    'oil',
  ],
  ['a part of a sheet', effect('{ type: wound, when: 1 < $sheet.^ }'), 'wounds', 'hours'],
  ["a target's resource", effect('{ type: wound, amount: $target.resources.^ }'), 'oil', 'nerve'],
  ['a reference in words', '    outcomes:\n      miss:\n        text: For {$declaration.^', 'hours', 'oil'],
  ['a reference in dice', '    dice: ($^)d6', 'modifier', 'roll'],
  ['named dice', '    namedDice: { fear: d12 }\n    bands:\n      - when: $dice.^ > 3', 'fear', 'total'],
])('completes %s', (_what, rest, offered, withheld) => {
  expect(texts(rest)).toContain(offered);
  expect(texts(rest)).not.toContain(withheld);
});

it('completes the first key of an empty text, and nothing in prose or in a comment', () => {
  expect(texts('^', '')).toContain('id: ');
  expect(texts('    trigger: You wo^')).toEqual([]);
  expect(texts('    # tri^')).toEqual([]);
});

it('says what a key or an effect means, and where the manual has more', () => {
  expect(hints('    trig^ger: Dusk')).toMatchObject({
    column: 5,
    endColumn: 12,
    current: { help: 'What in the story sets it off.', manual: 'designing/packs.md#a-move' },
  });
  for (const written of ['type: wo^und', 'ty^pe: wound'])
    expect(hints(effect(written)).current).toMatchObject({
      help: 'Take Wounds, whatever the armor.',
      manual: 'reference/effects.md#wound',
    });
});

it('answers anywhere in a mangled pack', () => {
  const pack = readFileSync('examples/lamplighters.yaml', 'utf8');
  const scrap = fc.constantFrom('', '', '$', '\n', '[', '{', ': ', '*burn', '- ', '"', '<<: ');
  fc.assert(
    fc.property(fc.nat(pack.length), scrap, (at, put) => {
      const answer = hints(`${pack.slice(0, at)}${put}^${pack.slice(at)}`, '');
      expect(hintsSchema.safeParse(answer).error).toBeUndefined();
    }),
    { seed: 19, numRuns: 60 },
  );
});

it('links only to headings that the manual has', () => {
  const places = [
    '^',
    '    ^',
    '      days: { ^ }',
    '    cost: [^]',
    '    check: ^',
    '    check: $^',
    '    outcome: { asks: [^] }',
  ];
  const links = new Set(places.flatMap((rest) => hints(rest).options.map(({ manual }) => manual)));
  expect(links).toContain('designing/packs.md#fields');
  for (const [page, anchor] of [...links].map((link) => link.split('#'))) {
    const headings = readFileSync(`docs/${page}`, 'utf8').match(/(?<=^#+ ).*/gm)!;
    const anchors = headings.map((each) => each.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'));
    expect([undefined, ...anchors]).toContain(anchor);
  }
});
