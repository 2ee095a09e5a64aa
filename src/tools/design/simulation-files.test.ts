import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { simulateFiles } from './simulation-files.js';
import { simulationText } from '../reports/simulation-text.js';

const NIGHT = 'examples/a-night-on-tallow-lane.yaml';
const folder = mkdtempSync(join(tmpdir(), 'tablelog-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

const simulated = (subject, flags) => simulateFiles(subject, { pack: [], against: [], ...flags });

it("has a scenario's cast declare its moves, and skips a step that the dice rule out", async () => {
  const { result } = await simulated(NIGHT, { runs: 40 });
  const move = (id) => result.moves.find(({ machine }) => machine === id);
  const misread = move('read-the-street').bands.find(({ id }) => id === 'out').taken;

  // Osk rolls Warmth +1 on d6+d8, whatever dice the file enters.
  expect(move('share-a-flame').bands.map(({ odds }) => odds)).toEqual(['5/24', '11/48', '17/48', '5/24']);
  expect(move('share-a-flame').bands.every(({ taken }) => taken > 0)).toBe(true);
  expect(move('light-a-lamp').plays).toBe(80);
  expect(move('act-on-insight').plays).toBe(40 - misread);
  expect(result.skipped).toEqual([
    { why: expect.stringMatching(/^Step 7: Wren is short of insight/), runs: misread },
  ]);
  expect(result.attempts).toBe(6 * 40 - misread);
});

it("sets another version of the scenario's pack beside it", async () => {
  const file = join(folder, 'second.yaml');
  const first = readFileSync('examples/lamplighters.yaml', 'utf8');
  writeFileSync(
    file,
    first.replace('version: 2', 'version: 3').replace('range: 9+', 'range: 3+').replace('8-', '2-'),
  );
  const text = simulationText(await simulated(NIGHT, { runs: 5, against: [file] }), 5).join('\n');

  expect(text).toMatch(/^A: 5 runs .* lamplighters 2\.\nB: 5 runs .* lamplighters 3\.$/m);
  // Two items of the checklist make it 2d6+2.
  expect(text).toMatch(/9\+: full pay .* 58\.3% \(7\/12\) /);
  expect(text).toMatch(/3\+: full pay .* 100\.0% \(1\/1\) /);
});

it.each([
  [NIGHT, []],
  ['greet-the-dawn', ['examples/lamplighters.yaml']],
])('sets beside %s a pack that alters the one in play', async (subject, pack) => {
  const file = join(folder, 'tips.json');
  const alterations = [
    { id: 'tips', name: 'Tips', alters: 'greet-the-dawn', modifiers: [{ reason: 'Tips', value: 7 }] },
  ];
  writeFileSync(file, JSON.stringify({ id: 'tips', version: 1, name: 'Tips', alterations }));
  const { result, against } = await simulated(subject, { runs: 3, pack, against: [file] });
  const fullPay = ({ moves }) => moves.find(({ machine }) => machine === 'greet-the-dawn').bands[0].expected;

  // The cap leaves +3, and 26 of 36 throws of 2d6 then reach 9.
  expect(fullPay(result)).toBeLessThan(0.6);
  expect(fullPay(against)).toBeCloseTo(26 / 36);
});

it('seats the players, so that only the dice make a fight skip a step', async () => {
  const { result } = await simulated('examples/breaking-bridge.yaml', { runs: 8 });
  // The file has one side win its clash, and about half the time the other does.
  const counts = result.skipped.map(({ runs }) => runs);
  expect(Math.max(...counts)).toBeLessThan(8);
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(counts).not.toEqual([]);
});
