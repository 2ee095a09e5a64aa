import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { type Changed, Marked, ringed, touches } from '../parts/changed';
import { Stepper } from '../parts/gauges';
import { Panel, Row } from '../parts/panel';
import type { Flow } from '../parts/shapes';
import { nameOf, namesOf, termIn } from '../parts/wording';
import { TERMS } from './terms';

const PHASES = ['commandPhase', 'activations'];

const LISTS = [
  ['warriors', 'Warriors'],
  ['attuned', 'Attuned'],
  ['commanded', 'Commanded'],
  ['activated', 'Activated'],
  ['ready', 'Ready'],
] as const;

interface BattleProps {
  state: State;
  battle: Extract<Flow, { kind: 'essence' }>;
  title: string;
  changed: Changed;
}

export function BattlePanel({ state, battle, title, changed }: BattleProps): ReactNode {
  const { active, action, incantations, incanted } = battle;
  return (
    <Panel
      title={title}
      icon={<Gem aria-hidden />}
      changed={changed}
      aside={
        <Marked when={touches(changed, 'round')} className="chip">
          Round {battle.round}
        </Marked>
      }
    >
      <div className={ringed('board-steps', touches(changed, 'step'))}>
        <Stepper
          label="Phases"
          steps={PHASES.map((phase) => termIn(TERMS, phase))}
          at={PHASES.indexOf(battle.step)}
        />
      </div>
      {battle.step === 'activations' && (
        <Row label="Active">
          <Marked when={touches(changed, 'active', 'action')}>
            <span>
              {active ? (
                <b>
                  {nameOf(state, active)}
                  {action && ':'}
                </b>
              ) : (
                <span className="muted">Nobody</span>
              )}{' '}
              {action?.text}
            </span>
          </Marked>
        </Row>
      )}
      {incanted.length > 0 && (
        <Row label="Incantations">
          {incanted.map(({ spell, name, character }) => {
            const holds = incantations.some((one) => one.spell === spell && one.character === character);
            return (
              <Marked key={`${character} ${spell}`} when={touches(changed, 'incantations', 'incanted')}>
                <span className={holds ? 'chip arcane' : 'chip'}>{name}</span>
                <small className="muted">
                  {nameOf(state, character)}
                  {!holds && ', spent'}
                </small>
              </Marked>
            );
          })}
        </Row>
      )}
      {LISTS.filter(([list]) => battle[list].length > 0).map(([list, label]) => (
        <Row key={list} label={label}>
          <Marked when={touches(changed, list)}>{namesOf(state, battle[list])}</Marked>
        </Row>
      ))}
    </Panel>
  );
}
