import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { changesBetween } from '../../machines/analysis/story/changes.js';
import { commandsOf } from '../../machines/analysis/story/played.js';
import { emptyState, upcast } from '../../machines/campaign/evolve.js';
import { stateFor } from '../../machines/campaign/view.js';
import { builtInRules } from '../../src/log/built-in-rules.js';
import { inMemory } from '../../src/tools/scenario/memory-driver.js';
import { play } from '../../src/tools/scenario/play.js';
import { readScenario } from '../../src/tools/scenario/read-scenario.js';
import { changeText } from './change-text';

const examples = fileURLToPath(new URL('../../examples/', import.meta.url));
const scenarios = readdirSync(examples).filter(
  (name) => name.endsWith('.yaml') && /^steps:/m.test(readFileSync(examples + name, 'utf8')),
);
const logs = readdirSync(new URL('../../test/stored/', import.meta.url)).filter((name) =>
  /\d\.jsonl$/.test(name),
);
const gm = { id: 'gm', name: 'GM', role: 'gm', characters: [] };

async function statesOfScenario(name: string) {
  const states = [stateFor(gm, emptyState)];
  await play(await readScenario(examples + name), async (campaign) => {
    const table = await inMemory(builtInRules(), 'board')(campaign);
    const watched = (sender) => ({
      async send(command) {
        const reply = await sender.send(command);
        states.push(await table.state());
        return reply;
      },
    });
    states.push(await table.state());
    return { ...table, gm: watched(table.gm), seatPlayer: async (id) => watched(await table.seatPlayer(id)) };
  });
  return states;
}

function statesOfLog(name: string) {
  const lines = readFileSync(new URL(`../../test/stored/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const events = lines
    .map((line) => JSON.parse(line))
    .filter(({ command }) => command)
    .map(upcast);
  return [emptyState, ...commandsOf(emptyState, events).map(({ after }) => after)].map((state) =>
    stateFor(gm, state),
  );
}

/** A dotted path, a key in camel case, an id with a hyphen, JSON, or what JavaScript says of a missing thing. */
const LEAK = /[a-z]\.[a-z]|[a-z][A-Z]|[a-z]-[a-z\d]|[{}[\]]|undefined|null|NaN|[\da-f]{12}/;

function expectPlainWords(states) {
  expect(states.length).toBeGreaterThan(5);
  for (const [index, after] of states.slice(1).entries()) {
    const before = states[index];
    const changes = [...changesBetween(before, after), ...changesBetween(after, before)];
    // A rewind's preview reads changes backwards, and against a state that may lack what they name.
    for (const state of [after, before, states.at(-1)]) {
      for (const change of changes) {
        const text = changeText(change, state);
        expect(text ?? '', change.path).not.toMatch(LEAK);
        const isNothing = !change.from && !change.to;
        if (
          !isNothing &&
          /^characters\./.test(change.path) &&
          !/\.(grimoire|keptFrom|ruling)\b/.test(change.path)
        )
          expect(text, change.path).toBeDefined();
      }
    }
  }
}

describe('no id or path shows, and no change to a sheet goes untold', () => {
  it.each(scenarios)('in %s', async (name) => expectPlainWords(await statesOfScenario(name)));
  it.each(logs)('in %s', (name) => expectPlainWords(statesOfLog(name)));
});

const state = {
  ...emptyState,
  characters: { ada: { name: 'Ada', patterns: [{ id: 'pin', name: 'Pin the gate' }] }, bo: { name: 'Bo' } },
  places: { fen: { name: 'The Fen' } },
  flows: {
    gate: { kind: 'combat', name: 'The gate', intents: { jab: { character: 'ada', text: 'Jab at him' } } },
  },
};

it.each([
  ['characters.ada.wounds', 1, 2, "Ada's Wounds: 1 → 2"],
  ['characters.ada.manaTrack.ticks', 0, 3, "Ada's Mana Track: 0 → 3"],
  ['characters.ada.resources.studyPoints', undefined, 2, "Ada's Study points: 0 → 2"],
  ['characters.ada.attributes.life', 0, -1, "Ada's Life: 0 → −1"],
  ['characters.ada.maxWounds', 3, undefined, "Ada's Wound limit: 3 → none"],
  ['characters.ada.patterns.pin.segments', 1, 2, "Ada's Spell Clock for “Pin the gate”: 1 → 2"],
  [
    'characters.ada.inventory.rope',
    { id: 'rope', name: 'Silk rope' },
    undefined,
    "Ada's Inventory: lost Silk rope",
  ],
  [
    'characters.ada.forward',
    [],
    [{ value: 1, move: 'read-a-room' }],
    "Ada's Forward: gained +1 Forward to Read a room",
  ],
  [
    'characters.ada.forward',
    [],
    [{ value: 1, against: 'bo' }],
    "Ada's Forward: gained +1 Forward against Bo",
  ],
  ['characters.ada.mage.hand', ['B', 'B', 'R'], ['B'], "Ada's Hand: lost black, red"],
  ['characters.ada.essence.pool', 3, 1, "Ada's Essence: 3 → 1"],
  ['characters.ada.down', false, true, 'Ada is down'],
  ['characters.eel', { name: 'The Pale Eel' }, undefined, 'The Pale Eel leaves the table'],
  ['bonds', undefined, { 'ada:bo': { value: 1 } }, "Ada's bond with Bo: 0 → 1"],
  ['places.fen.deck.U', 4, 3, 'The Fen, blue cards in the deck: 4 → 3'],
  ['flows.gate.step', 'council', 'readTheScene', 'The gate: Council → Read the scene'],
  ['flows.gate.intents.jab.track', undefined, 'fast', '“Jab at him” is on the Fast track'],
  ['flows.gate.intents.jab.planned', undefined, { move: 'defend', name: 'Defend' }, 'Ada is to roll Defend'],
  ['flows.gate.intents.jab.planned', { move: 'defend', name: 'Defend' }, undefined, 'Ada is to make no move'],
  [
    'flows.gate.intents.jab.defences',
    undefined,
    [{ id: 'd', by: 'bo', protects: 'bo' }],
    "Bo's defence is set against “Jab at him”",
  ],
  [
    'flows.gate.guards.d',
    undefined,
    { id: 'd', by: 'bo', protects: 'ada' },
    "Bo's defence of Ada is ready for the next attack",
  ],
  [
    'flows.gate.guards.d',
    { id: 'd', protects: 'ada' },
    undefined,
    "Ada's defence is no longer ready for the next attack",
  ],
  [
    'unruled',
    undefined,
    [{ id: 'hit-4', name: 'Frost', character: 'ada' }],
    "What Ada's “Frost” does is for the GM to say",
  ],
  [
    'characters.ada.patterns.pin.effects',
    undefined,
    [{ type: 'damage', amount: 2 }],
    "What Ada's “Pin the gate” does: 2 damage",
  ],
  ['flows.gate.revision', 4, 9, undefined],
  ['session.seedHash', 'aa', 'bb', undefined],
  ['day', 1, 2, 'Day: 1 → 2'],
])('tells %s', (path, from, to, text) => {
  expect(changeText({ path, from, to }, state)).toBe(text);
});

it('says that a pack is in play, though its name is a plural', () => {
  const change = { path: 'packs.basic', to: { id: 'basic', name: 'Basic moves' } };
  expect(changeText(change, { packs: [] })).toBe('In play: Basic moves');
});
