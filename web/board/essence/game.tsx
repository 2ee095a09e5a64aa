import './essence.css';
import type { Game } from '../parts/game';
import { suggestingAim } from '../parts/suggesting';
import { nameOf } from '../parts/wording';
import { BattlePanel } from './battle';
import { drawn } from './drawn';
import { AttunementOdds } from './odds';
import { Warrior, WarriorVitals } from './sheet';
import { TERMS } from './terms';

export const essence: Game = {
  noun: 'essence',
  commands: {
    'essence.add': { mention: 'Bring someone into the battle' },
    'essence.advance': { wait: 'move the round on' },
    'essence.attune': { isRoll: true },
    'essence.beginAction': { deed: 'Take the Action', wait: 'take an Action' },
    'essence.break': { kind: 'Broken or rallied' },
    'essence.cast': { suggested: suggestingAim },
    'essence.command': { deed: 'Use it' },
    'essence.end': { everyday: true },
    'essence.endAction': { wait: 'end the Action', mention: 'End the Action' },
    'essence.endActivation': { wait: 'end the Activation' },
    'essence.grant': { kind: 'Grant Essence' },
    'essence.remove': { kind: 'Take someone out' },
    'essence.start': { everyday: true },
  },
  fields: {
    leading: ['essence'],
  },
  values: { terms: TERMS, ids: ['incantationLimit'], limits: ['commandRange'] },
  sheet: {
    key: 'essence',
    Lines: Warrior,
    Vitals: WarriorVitals,
    needsRoom: (sheet) => Boolean(sheet.essence?.spellcaster),
    things: { spells: (sheet) => sheet.essence?.spells },
    flags: {
      essence: ['becomes an Essence warrior', 'is no longer an Essence warrior'],
      broken: ['is Broken', 'is no longer Broken'],
    },
  },
  encounter: {
    kind: 'essence',
    name: 'The battle',
    Panel: ({ flow, ...props }) => flow.kind === 'essence' && <BattlePanel battle={flow} {...props} />,
    charactersIn: (flow) => (flow.kind === 'essence' ? flow.warriors : []),
    changeText(_, { path: [field], from, to, state }) {
      const warrior = to ?? from;
      if (field !== 'active' || typeof warrior !== 'string') return undefined;
      return `${nameOf(state, warrior)} is ${to ? '' : 'no longer '}active`;
    },
  },
  drawn,
  topics: { essence: 'Essence battles' },
  machine: { id: 'essence-round', Odds: AttunementOdds },
};
