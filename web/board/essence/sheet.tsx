import type { ReactNode } from 'react';
import { Pips } from '../parts/gauges';
import type { Sheet } from '../parts/shapes';
import { Line, Stat, Things, Value } from '../parts/value';
import { termIn } from '../parts/wording';
import { TERMS } from './terms';

const MOST_ESSENCE = 6;

export function WarriorVitals({ sheet: { essence } }: { sheet: Sheet }): ReactNode {
  return (
    <Stat path="essence.pool" title="Essence" omit={!essence?.spellcaster}>
      {essence?.pool} of {MOST_ESSENCE}
    </Stat>
  );
}

export function Warrior({ sheet: { essence: warrior } }: { sheet: Sheet }): ReactNode {
  if (!warrior) return null;
  const { spellcaster, commandRange, character, broken, pool, spells } = warrior;
  return (
    <>
      <div className="board-run">
        <Stat path="essence.spellcaster" omit={!spellcaster}>
          {spellcaster ?? 'no'}
        </Stat>
        <Stat path="essence.commandRange" omit={commandRange === undefined}>
          {commandRange ?? 'any'}
        </Stat>
        <Value path="essence.character" omit={!character} className="chip">
          {character ? 'Character' : 'No longer a Character'}
        </Value>
        <Value path="essence.broken" omit={!broken} className={broken ? 'chip bad' : 'chip good'}>
          {broken ? 'Broken' : 'No longer Broken'}
        </Value>
      </div>
      <Line label="Essence" path="essence.pool" empty={!spellcaster && pool === 0}>
        <Value path="essence.pool">
          <Pips kind="gem" filled={pool} of={MOST_ESSENCE} numbered />
        </Value>
      </Line>
      <Things path="essence.spells" things={spells}>
        {({ name, type, cost, criteria }, path) => (
          <Value key={path} path={path} title={name} hint={criteria} className="board-wide">
            <span className="board-grow">
              {name} <small className="muted">{termIn(TERMS, type)}</small>
            </span>
            <span className="unseen">costs</span>
            <Pips kind="gem" filled={cost} />
          </Value>
        )}
      </Things>
    </>
  );
}
