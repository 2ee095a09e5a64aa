import { enemy, spell } from '../support/academy.js';
import { hero, start } from '../support/fight.js';

const attributes = { physical: 2, mental: 1, calculation: 2, finesse: 2, willpower: 1 };
const fighter = (id: string, sheet = {}) => hero(id, { attributes, damage: 2, maxWounds: 12, ...sheet });
const ward = spell({ intent: 'Pane', school: 'ward', glyphs: ['wacht'] });

export const PLAYERS = ['Ada', 'Bo', 'Cy', 'Dee'].map((name) => name.toLowerCase());

const party = [
  fighter('ada', { grimoire: [ward] }),
  fighter('bo', { armor: 1 }),
  fighter('cy'),
  fighter('dee'),
];

/** What each known spell and each item does to its target, before defences and armor. */
export const DAMAGE = { Bolt: 3, Hex: 4, Bomb: 4, Wand: 2 };

const harming = (name: keyof typeof DAMAGE) => ({ effects: [{ type: 'damage', amount: DAMAGE[name] }] });
const known = (intent: string, fields = {}) => spell({ intent, ruling: { baseCost: 0 }, ...fields });
const brew = (name: string, fields = {}) => ({ name, craft: 'alchemy', ...fields });
const bolt = known('Bolt', harming('Bolt'));

const mages = [
  fighter('ada', { maxWounds: 20, grimoire: [bolt, ward] }),
  fighter('bo', { maxWounds: 20, grimoire: [known('Glimmer')], inventory: [brew('Murky vial')] }),
  fighter('cy', { grimoire: [bolt], inventory: [{ name: 'Wand', craft: 'artifice', ...harming('Wand') }] }),
  fighter('dee', {
    grimoire: [bolt],
    inventory: [brew('Bomb', harming('Bomb')), brew('Draught', { effects: [{ type: 'heal', amount: 3 }] })],
  }),
];

export const FIGHTS = {
  'a group': [...party, enemy('ghoul', { count: 4, damage: 3, maxWounds: 6 }), start(...PLAYERS, 'ghoul')],
  'a brute and a hidden archer': [
    ...party,
    enemy('brute', { damage: 5, armor: 1, maxWounds: 20 }),
    enemy('archer', { damage: 4, maxWounds: 4, hidden: true }),
    start(...PLAYERS, 'brute', 'archer'),
  ],
  'a witch, with spells and items': [
    ...mages,
    enemy('witch', {
      roles: ['caster'],
      attributes,
      armor: 1,
      maxWounds: 60,
      grimoire: [known('Hex', harming('Hex'))],
    }),
    start(...PLAYERS, 'witch'),
  ],
};
