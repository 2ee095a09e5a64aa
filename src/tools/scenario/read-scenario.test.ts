import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { run } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'tablelog-packs-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'packs'));

const rest = (version, effect = 'gain') => `id: camp
version: ${version}
name: Camp
moves:
  - id: rest
    name: Rest
    dice: none
    outcome:
      text: You rest.
      effects: [{ type: ${effect}, resource: grit, amount: ${version} }]
`;
writeFileSync(join(folder, 'camp.yaml'), rest(1));
writeFileSync(join(folder, 'packs', 'camp-2.yaml'), rest(2));
writeFileSync(join(folder, 'broken.yaml'), 'id: camp\nid: again\n');

async function played(scenario) {
  const file = join(folder, 'game.yaml');
  writeFileSync(file, scenario);
  const errors = [];
  const code = await run(file, {}, { log: () => {}, error: (line) => errors.push(line) });
  return { code, error: errors.join('\n').replaceAll(`${folder}/`, '') };
}

it("loads packs from the scenario's own folder, at the start and in a step", async () => {
  const outcome = await played(`campaign: { builtInPacks: false, packs: [basic-moves, ./camp.yaml] }
steps:
  - do: { type: character.add, id: ada, name: Ada }
  - do: { type: move.declare, character: ada, move: rest }
    expect: { characters.ada.resources.grit: 1 }
  - do: { type: pack.install, pack: packs\\camp-2.yaml }
  - do: { type: move.declare, character: ada, move: rest }
    expect: { characters.ada.resources.grit: 3 }
`);
  expect(outcome).toEqual({ code: 0, error: '' });
});

it.each([
  ['gone.yaml', 'game.yaml:3: gone.yaml: There is no such file.'],
  ['broken.yaml', 'broken.yaml:2: This key is given twice. Keep one.'],
])('says where to look when %s cannot be used', async (pack, error) => {
  const scenario = `campaign:\n  packs:\n    - ${pack}\nsteps: [{ do: { type: scene.end } }]`;
  expect(await played(scenario)).toEqual({ code: 2, error });
});
