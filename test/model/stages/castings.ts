import { castingOf } from '../../../machines/games/mana-deck/flow.js';
import { hero } from '../../support/fight.js';
import type { Stage } from '../stage.js';

const mage = {
  skill: 5,
  spellBook: [{ name: 'Shock', cost: '{R}' }],
  permanents: [
    { name: 'Stone', tapFor: 'R' },
    { name: 'Ember', tapFor: 'R' },
  ],
};

export const castingStages: Stage[] = [
  {
    campaign: { name: 'A casting', dice: 'table' },
    sheets: [hero('jarrold', { mage })],
    played: ['jarrold'],
    prelude: [{ type: 'mana.setPlace', place: 'crater', deck: { R: 30 } }],
    plays: () => /^mana\.(draw|keep|return|release|cast|tap|sacrifice|endRound)$|^character\.remove$/,
    // A casting's id is made of a seq, so the round is ended for all.
    variants: (example) => (example.flow === undefined ? [example] : []),
    situation(state) {
      const { kept = [], floating = [] } = state.characters.jarrold?.mage ?? {};
      return [castingOf(state, 'jarrold')?.at, Math.min(kept.length, 2), floating.length > 0];
    },
  },
];
