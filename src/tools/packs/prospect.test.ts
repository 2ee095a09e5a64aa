import { describe, expect, it } from 'vitest';
import { designWith, readingOf } from '../../../machines/analysis/design.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { checkPack } from './check-pack.js';
import { moveSource } from './move-source.js';
import { withPin } from './pack-files.js';
import { prospectOf } from './prospect.js';

const rules = builtInRules();
const bare = designWith(rules);
const prospect = (text, design = bare, versions = design.packs) =>
  prospectOf(readingOf(rules, design), text, checkPack(text, design), versions);

function edited(text, { line, column, endColumn, text: put }) {
  const lines = text.split('\n');
  return lines
    .with(line - 1, lines[line - 1].slice(0, column - 1) + put + lines[line - 1].slice(endColumn - 1))
    .join('\n');
}

const night = `id: night
version: 1 # First
name: Night
attributes: [nerve]
moves:
  - id: wait
    name: Wait
    dice: none
    declaration: { stance: { type: choice, of: [bold, wary] } }
    outcome:
      text: |
        You wait.
        So does {$target.name}.
      effects:
        - { type: wound, amount: 1 + $sheet.attributes.nerve, when: $declaration.stance == bold }
`;
const inPlay = withPin(bare, checkPack(night, bare).pin!);

it.each([
  ['type: wound', 'type: wund'],
  ['amount:', 'amont:'],
  ['type: choice', 'type: choise'],
  ['attributes.nerve', 'attributes.nerv'],
  ['$declaration.stance', '$declaration.stanse'],
  ['== bold', '== bolt'],
  ['$target', '$taget'],
])('mends %s where it is written %s', (right, wrong) => {
  const text = night.replace(right, wrong);
  expect(edited(text, prospect(text).findings[0].edit)).toBe(night);
});

it('knows a pack that is in play, and picks the next version for one that has changed', () => {
  expect(prospect(night).install).toEqual({ version: 1, inPlay: false });
  expect(prospect(`# A note\n${night}`, inPlay).install).toEqual({ version: 1, inPlay: true });
  const changed = night.replace('You wait', 'You doze');
  const { install } = prospect(changed, inPlay);
  expect(install).toMatchObject({ version: 2, inPlay: false });
  expect(edited(changed, install!.edit)).toBe(changed.replace('version: 1', 'version: 2'));
  expect(prospect(night, bare, [{ id: 'night', version: 4 }]).install).toMatchObject({ version: 5 });
});

it('names a move that would be dropped, at the id that causes it', () => {
  expect(prospect(night.replace('id: wait', 'id: doze'), inPlay).findings).toMatchObject([
    { severity: 'warning', code: 'move-dropped', line: 1, message: expect.stringContaining('"Wait" (wait)') },
  ]);
});

it('gives a copy its band ranges, and an id that no pack in play has', () => {
  const first = String(moveSource('defend'));
  expect(first).toContain('range: 7-9');
  expect(prospect(first).findings).toMatchObject([{ code: 'move-replaced', path: 'moves[0].id' }]);
  expect(moveSource('defend', withPin(bare, checkPack(first, bare).pin!).packs)).toContain(
    'id: our-defend-2\n',
  );
});

describe('a minus with no space before it', () => {
  const healing = (amount: string) =>
    night
      .replace('moves:', 'resources: { coin: {}, slot-1: {} }\nmoves:')
      .replace(/- \{ type: wound.*/, `- type: heal\n          amount: ${amount}`);

  it.each([
    ['$sheet.wounds-1', '$sheet.wounds - 1', 'error'],
    ['$sheet.armor-1000000', '$sheet.armor - 1000000', 'error'],
    ['2 * $target.wounds-1d4-1', '2 * $target.wounds - 1d4 - 1', 'error'],
    ['$sheet.resources.coin-1', '$sheet.resources.coin - 1', 'error'],
    ['$sheet.maxResources.coin-1', '$sheet.maxResources.coin - 1', 'error'],
    ['$sheet.resources.slot-1-2', '$sheet.resources.slot-1 - 2', 'error'],
    ['$sheet.manaTrack.ticks-1', '$sheet.manaTrack.ticks - 1', 'warning'],
  ])('in %s is mended to %s', (wrong, right, severity) => {
    const { findings } = prospect(healing(wrong));
    expect(findings).toMatchObject([{ severity, code: 'unknown-reference' }]);
    expect(edited(healing(wrong), findings[0].edit)).toBe(healing(right));
    expect(prospect(healing(right)).findings).toEqual([]);
  });

  it('gets no edit that would drop the number', () => {
    const [finding] = prospect(healing('$sheet.wonds-1')).findings;
    expect([finding.fix, finding.edit]).toEqual([expect.stringContaining('space'), undefined]);
  });

  it('is found at the value, as any bare reference is', () => {
    for (const amount of ['$sheet.wounds-1', '$target.wuonds'])
      expect(prospect(healing(amount)).findings).toMatchObject([
        { column: 19, endColumn: 19 + amount.length },
      ]);
  });
});
