import { flowsOf } from '../../../machines/core/flow.js';
import type { State } from '../../../machines/core/state.js';
import { enemy } from '../../support/academy.js';
import { hero } from '../../support/fight.js';
import type { Stage } from '../stage.js';

const spells = ['commandAbility', 'incantation', 'uniqueAction'].map((type) => ({
  name: type,
  type,
  cost: 1,
}));

const battleIn = (state: State) => flowsOf(state, 'essence')[0];

export const battleStages: Stage[] = [
  {
    campaign: { name: 'A battle', dice: 'table' },
    sheets: [
      hero('seer', { essence: { spellcaster: 5, character: true, commandRange: 8, spells } }),
      enemy('brute'),
      hero('bystander'),
    ],
    played: ['seer'],
    prelude: [{ type: 'essence.start', flow: 'b', warriors: ['seer', 'brute'] }],
    plays: (state) => (battleIn(state) ? /^essence\.(?!start|grant|break)/ : /^$/),
    variants: (example) => [
      example.type === 'essence.attune' ? { ...example, dice: [1, 1, 1, 1, 1, 1] } : example,
    ],
    situation(state) {
      const battle = battleIn(state);
      return battle && [battle.at, battle.attuned, battle.active, battle.action?.spell !== undefined];
    },
  },
];
