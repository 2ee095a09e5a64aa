// A usual evening's table: a GM and four players, with five casters of six spells each, and six foes.
import { finishMove, flow } from './table.js';

const PLAYERS = 4;
const SCHOOLS = ['projection', 'alteration', 'divination', 'illusionism', 'animation', 'abjuration'];
const GLYPHS = ['faden', 'stoss', 'wacht', 'anker', 'kreis'];
const HARM = [{ type: 'damage', amount: 1 }];
const SPELL_PICKS = { strong: 'forward', mixed: 'channel-strain' };

const numbered = (name, count) => Array.from({ length: count }, (_, index) => `${name}-${index + 1}`);
export const combat = (verb, fields) => ({ type: `combat.${verb}`, flow: 'fight', ...fields });

const spellOf = (id, index) => ({
  id,
  intent: `Work the ${id}`,
  school: SCHOOLS[index % SCHOOLS.length],
  glyphs: [GLYPHS[index % GLYPHS.length]],
  scale: { effect: 'minor', range: 'near', area: 'single', duration: 'brief' },
  ruling: { baseCost: 1 },
});

/** A script for `openTable` or `openInMemory`. The last player has the casters who are left over. */
export function watchedTable(size) {
  const counts = { casters: 5, spells: 6, foes: 6, ...size };
  const casters = numbered('caster', counts.casters);
  const spells = numbered('spell', counts.spells);
  const foes = numbered('foe', counts.foes);
  const spellAt = (turn) => ({
    attribute: 'finesse',
    declaration: { pattern: spells[turn % spells.length] },
  });

  function* explore(scene) {
    for (const [index, character] of casters.entries()) {
      const declare = { type: 'move.declare', flow, character };
      const [move, picks] =
        (scene + index) % 2 === 0
          ? [{ move: 'force-your-way' }, { mixed: 'exposed' }]
          : [{ move: 'shape-the-matrix', ...spellAt(scene + index) }, SPELL_PICKS];
      yield* finishMove(yield [character, { ...declare, ...move }], picks);
    }
  }

  /** The foes strike on the Fast track, one of them in secret, and the spells follow on the Measured. */
  function* round(number) {
    const of = (character) => ({ intent: `${character}-round-${number}` });
    for (const [index, character] of casters.entries()) {
      const spell = {
        move: 'shape-the-matrix',
        ...spellAt(number + index),
        targets: [foes[index % foes.length]],
      };
      yield [character, combat('declare', { ...of(character), character, ...spell })];
    }
    for (const [index, character] of foes.entries()) {
      const blow = {
        text: 'Strike',
        complexity: 1,
        targets: [casters[index % casters.length]],
        effects: HARM,
      };
      yield ['gm', combat('declare', { ...of(character), character, ...blow, secret: index === 0 })];
    }
    yield ['gm', combat('advance')];
    for (const caster of casters) {
      yield ['gm', combat('assess', { ...of(caster), complexity: 2, effects: HARM })];
      yield [caster, combat('commit', of(caster))];
    }
    yield ['gm', combat('advance')];
    for (const foe of foes) yield ['gm', combat('resolve', of(foe))];
    yield ['gm', combat('advance')];
    for (const caster of casters)
      yield* finishMove(yield [caster, combat('act', { ...of(caster), moveFlow: flow })], SPELL_PICKS);
    yield ['gm', combat('advance')];
  }

  function* play() {
    const everyone = [...casters, ...foes];
    for (let scene = 1; ; scene++) {
      yield* explore(scene);
      yield ['gm', combat('start', { combatants: everyone })];
      yield* round(scene);
      yield ['gm', combat('end')];
      yield ['gm', { type: 'character.rest', characters: everyone, wounds: 9 }];
      yield ['gm', { type: scene % 10 === 0 ? 'session.end' : 'scene.end' }];
    }
  }

  const attributes = { physical: 1, mental: 1, calculation: 1, finesse: 2, willpower: 1, memory: 1 };
  const add = (id, sheet) => ({ type: 'character.add', id, name: id, ...sheet });
  return {
    casters,
    foes,
    setup: [
      ...casters.map((id) => add(id, { attributes, maxWounds: null, grimoire: spells.map(spellOf) })),
      ...foes.map((id) => add(id, { side: 'opposition', attributes: { physical: 1 }, maxWounds: 6 })),
    ],
    players: [...casters.slice(0, PLAYERS - 1).map((caster) => [caster]), casters.slice(PLAYERS - 1)],
    play,
  };
}
