import './combat.css';
import type { Game } from '../parts/game';
import { Sum } from '../parts/roll';
import { Stat } from '../parts/value';
import { fightChange } from './change-text';
import { commands, fields, situation } from './commands';
import { FightPanel } from './fight';
import { ClashOdds } from './odds';
import { TERMS } from './wording';

export const combat: Game = {
  noun: 'combat',
  commands,
  fields,
  values: { terms: TERMS, ids: ['track', 'outcome'] },
  sheet: {
    key: 'combat',
    Stats: ({ sheet }) =>
      Object.entries(sheet.combat ?? {}).map(([key, rule]) => (
        <Stat key={key} path={`combat.${key}`}>
          {typeof rule === 'number' ? rule : rule ? 'yes' : 'no'}
        </Stat>
      )),
  },
  encounter: {
    kind: 'combat',
    name: 'The fight',
    Panel: ({ flow, ...props }) => flow.kind === 'combat' && <FightPanel fight={flow} {...props} />,
    charactersIn: (flow) => (flow.kind === 'combat' ? Object.keys(flow.combatants) : []),
    namesIn: (flow) =>
      flow.kind === 'combat' ? Object.entries(flow.intents).map(([id, { text }]) => [id, text]) : [],
    changeText: (flow, change, wording) =>
      flow.kind === 'combat' ? fightChange(flow, change, wording) : undefined,
  },
  situation,
  drawn({ type, data }) {
    if (type !== 'combat.rolled') return undefined;
    return { title: 'Roll', picture: <Sum {...data} dice={[data.die]} kept={[data.die]} sides={[20]} /> };
  },
  topics: { combat: 'Fights', attack: 'Attacks', defence: 'Defences' },
  machine: { id: 'combat-round', inner: ['combat-intent'], Odds: ClashOdds },
};
