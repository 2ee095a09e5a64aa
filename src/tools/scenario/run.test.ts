import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'tablelog-play-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function played(scenario, options = {}) {
  const file = join(folder, 'game.yaml');
  writeFileSync(file, scenario);
  const printed = { out: '', error: '' };
  const code = await run(file, options, {
    log: (line) => (printed.out += `${line}\n`),
    error: (line) => (printed.error += `${line}\n`),
  });
  return { code, ...printed };
}

/** The next step is step 3, on line 7. */
const shove = `title: A shove
campaign: { dice: table }
steps:
  - do: { type: character.add, id: ada, name: Ada }
  - as: ada
    do: { type: move.declare, flow: shove, character: ada, move: force-your-way }
`;
const roll = '  - do: { type: move.roll, flow: shove, dice: [1, 2] }\n';
const note = (text) => `  - do: { type: note.add, text: ${text} }\n`;

describe('the story', () => {
  it("gives a command's warnings", async () => {
    const { code, out } = await played(shove.replace('name: Ada', 'name: Ada, attributes: { wilpower: 3 }'));
    expect(code).toBe(0);
    expect(out).toContain(
      '(Warning: No pack in play has the attribute "wilpower". Did you mean "willpower"?)',
    );
  });

  it('tells what happened, and the machinery only when asked', async () => {
    const { code, out } = await played(shove + note('Rain sets in.'));
    expect(code).toBe(0);
    expect(out).toMatch(/^A shove\n[^]*Ada[^]*Rain sets in\.[^]*All 3 steps hold/);

    const verbose = await played(shove + note('Rain sets in.'), { verbose: true });
    const sentenceOfStep = /flow\.transitioned: (.+)/.exec(verbose.out)?.[1];
    expect(verbose.out).toContain("Step 2, line 5: move.declare from ada's player");
    expect(verbose.out).toContain(sentenceOfStep);
    expect(out).not.toContain(sentenceOfStep);
  });

  it("sends a step from the player's own seat", async () => {
    const { code, out } = await played(
      `${shove}  - { as: ada, do: { type: scene.end }, refused: forbidden }`,
    );
    expect(code).toBe(0);
    expect(out).toContain("(Refused: scene.end from ada's player.");
  });

  it('rolls the same dice for the same seed, and others for another', async () => {
    const rolls = `${shove.replace('table', 'server')}  - do: { type: move.roll, flow: shove }`;
    const diceOf = async (seed) => {
      const { steps } = JSON.parse((await played(rolls, { seed, json: true })).out);
      return steps[2].events.find((event) => event.type === 'move.rolled').data.dice;
    };
    expect(await diceOf('a')).toEqual(await diceOf('a'));
    expect(await diceOf('a')).not.toEqual(await diceOf('b'));
  });

  it('ends with the seed that would roll its dice again', async () => {
    const rolls = `${shove}  - do: { type: move.roll, flow: shove }`;
    const { out } = await played(rolls);
    expect((await played(rolls, { seed: /--seed (\w+)/.exec(out)?.[1] })).out).toBe(out);
    expect((await played(shove + roll)).out).not.toContain('--seed');
  });

  it.each([{}, { verbose: true }, { json: true }])('prints no terminal controls with %j', async (options) => {
    const escapes = '\\e[2J\\x9b0m\\r\\u202E';
    const scenario = `${shove.replace('A shove', `"${escapes}"`)}${note(`"${escapes}"`)}    expect: { "${escapes}": 1 }`;
    const { out, error } = await played(scenario, options);
    expect(out).toContain('\\u001b[2J');
    expect((out + error).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  });
});

describe('a step that does not hold', () => {
  it.each([
    [
      `${roll}    expect:\n      characters.ada:\n        wounds: 9`,
      10,
      'characters.ada.wounds to be 9',
      '0',
    ],
    [`${roll}    expect: { characters.ada.wonds: 0 }`, 8, 'wonds to be 0', 'the nearest there is wounds'],
    [`${roll}    expect: { flows.shove: null }`, 8, 'flows.shove to be absent', '"shove"'],
    [
      `${roll}    events:\n      - { type: move.rolled, data: { total: 12 } }`,
      9,
      '"total":12',
      'data.total is 3',
    ],
    [`${roll}    events: [{ type: note.added }]`, 8, 'note.added', 'move.rolled'],
    [`${roll}    refused: true`, 8, 'to be refused', 'it accepted'],
    ['  - do: { type: move.roll, flow: none }\n    refused: invalid', 8, 'refused (invalid)', '(not-found)'],
    ['  - do: { type: move.roll, flow: none }', 7, 'to be accepted', '(not-found)'],
    ['  - { as: bo, do: { type: scene.end }, refused: true }', 7, 'the id bo', 'only ada'],
  ])('is reported: %j', async (step, line, expected, found) => {
    const { code, out, error } = await played(`${shove}${step}\n${note('Too late.')}`);
    const [place, expectedLine, foundLine] = error.trim().split('\n');
    expect(code).toBe(1);
    expect(place).toContain(`game.yaml:${line}: Step 3`);
    expect(expectedLine).toContain(expected);
    expect(foundLine).toContain(found);
    expect(out).not.toContain('Too late.');
  });

  it('is part of the JSON', async () => {
    const { code, out } = await played(`${shove}${roll}    refused: true`, { json: true });
    expect(code).toBe(1);
    expect(JSON.parse(out)).toMatchObject({
      ok: false,
      failure: { step: 3, line: 8 },
      state: { name: 'A shove' },
    });
  });
});

describe('a malformed scenario', () => {
  it.each([
    ['', /:1: A scenario must be a mapping/],
    ['steps: []', /:1: "steps" must have a step/],
    [`${shove}${roll}    expects: {}`, /:8: In step 3, "expects" is not known here. Use: do, as/],
    [`${shove}  - as: ada`, /:7: In step 3, "do" must be a mapping/],
    [`${shove}  - scene.end`, /:7: Step 3 must be a mapping/],
    [`${shove}${roll}    refused: true\n    events: [{}]`, /:9: .* a refused command has no events/],
    [shove.replace('table', 'loaded'), /:2: .*dice/],
  ])('is refused before anything is played: %#', async (scenario, fault) => {
    expect(await played(scenario)).toEqual({ code: 2, out: '', error: expect.stringMatching(fault) });
  });
});

describe('a file as people type it', () => {
  it('plays on with a warning where a # cuts a text short', async () => {
    const { code, error } = await played(`${shove}  - do:\n      type: note.add\n      text: Room #5\n`);
    expect(code).toBe(0);
    expect(error).toMatch(/game\.yaml:9: warning: "#5" is read as a comment/);
  });

  it.each([
    ['yes', 'scene.ned', 0],
    ['Yes', 'scene.end', 1],
    ['no', 'scene.end', 0],
    ['forbiden', 'scene.end', 2],
  ])('with "refused: %s" on %s exits with %i', async (word, type, exit) => {
    const { code } = await played(`${shove}  - { do: { type: ${type} }, refused: ${word} }\n`);
    expect(code).toBe(exit);
  });
});
