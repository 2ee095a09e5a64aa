import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { inWords } from '../../ui/words';
import { type Changed, Marked, ringed, touches } from '../parts/changed';
import { Collision, Defences, OngoingEffects, Roster } from './fight-rows';
import { Stepper } from '../parts/gauges';
import { IntentCard } from './intent';
import { inOrder } from './lane-order';
import { Panel, Row } from '../parts/panel';
import { termIn } from '../parts/wording';
import type { Fight, Intent } from './shapes';
import { TERMS } from './wording';

const MOVEMENTS = ['council', 'readTheScene', 'resolve', 'carryForward'];
const TRACKS = ['fast', 'measured', 'heavy'] as const;

export interface FightProps {
  state: State;
  fight: Fight;
  changed: Changed;
}

export function FightPanel({ title, ...props }: FightProps & { title: string }): ReactNode {
  const { state, fight, changed } = props;
  const lanes = Map.groupBy(Object.values(fight.intents), ({ reaction, track }) =>
    reaction ? 'reactions' : (track ?? 'unassessed'),
  );
  const list = (intents: readonly Intent[] = []): ReactNode => (
    <ol className="board-intents bare">
      {inOrder(state, fight, intents).map((intent) => (
        <IntentCard
          key={intent.id}
          {...props}
          intent={intent}
          changed={touches(changed, `intents.${intent.id}`)}
        />
      ))}
    </ol>
  );
  const running = fight.step === 'resolve' ? fight.track : undefined;

  return (
    <Panel
      title={title}
      icon={<Swords aria-hidden />}
      changed={changed}
      aside={
        <Marked when={touches(changed, 'round')} className="chip">
          Round {fight.round}
        </Marked>
      }
    >
      <div className={ringed('board-steps', touches(changed, 'step'))}>
        <Stepper
          label="Movements"
          steps={MOVEMENTS.map((step) => termIn(TERMS, step))}
          at={MOVEMENTS.indexOf(fight.step)}
        />
      </div>
      <div className="board-lanes">
        {TRACKS.map((track) => (
          <div
            key={track}
            className="board-lane"
            role="group"
            aria-label={`${inWords(track)} track`}
            aria-current={track === running}
          >
            <span className="board-label">
              <Marked when={track === running && touches(changed, 'track')}>
                {inWords(track)}
                {track === running && <span className="chip board-now">Now</span>}
              </Marked>
            </span>
            {lanes.has(track) ? list(lanes.get(track)) : <small className="muted">No intents</small>}
          </div>
        ))}
      </div>
      {lanes.has('reactions') && <Row label="Reactions">{list(lanes.get('reactions'))}</Row>}
      <Defences {...props} />
      <Collision {...props} />
      {lanes.has('unassessed') && <Row label="To assess">{list(lanes.get('unassessed'))}</Row>}
      <Roster {...props} />
      <OngoingEffects {...props} />
    </Panel>
  );
}
