import type { ReactNode } from 'react';
import type { Action, State } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import { type Fields, fieldsOf, itemsOf, textOf } from '../forms/values';
import { inWords } from '../parts/words';
import { Told } from './feed';
import { useLatest } from './use-latest';

type Flow = State['flows'][string];

/** Ids and keys are put in words, and what someone wrote stays as they wrote it. */
function spoken(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : '';
  if (Array.isArray(value)) return itemsOf(value).map(spoken).join(', ');
  if (typeof value !== 'object')
    return /^[a-z][\w-]*$/.test(textOf(value)) ? inWords(textOf(value)) : textOf(value);
  return Object.entries(fieldsOf(value))
    .map(([key, part]) => (key === 'type' ? spoken(part) : `${inWords(key)}: ${spoken(part)}`))
    .join(' · ');
}

function Facts({ of }: { of: Fields }): ReactNode {
  const facts = Object.entries(of).filter(([, value]) => spoken(value) !== '');
  if (facts.length === 0) return null;
  return (
    <dl className="table-facts">
      {facts.map(([key, value]) => (
        <div key={key}>
          <dt>{inWords(key)}</dt>
          <dd>{spoken(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function MoveSoFar({ flow, type }: { flow: Extract<Flow, { kind: 'move' }>; type: string }): ReactNode {
  const { characters } = useSitting().table.state;
  const rolled = useLatest().data?.find(
    ({ step }) => step.type === 'move.roll' && step.flowSeq === flow.seq && !step.rewound,
  );
  if (type === 'move.proceed') return flow.unstable && <p className="notice warn">{flow.unstable}</p>;
  if (type !== 'move.check') return flow.roll && rolled && <Told {...rolled} only="move.banded" />;
  return (
    <>
      <Facts
        of={{ attribute: flow.attribute, target: characters[flow.target ?? '']?.name, ...flow.declaration }}
      />
      {flow.concerns.map(({ text, binding }) => (
        <p key={text} className={binding ? 'notice bad' : 'notice warn'}>
          {text}
        </p>
      ))}
    </>
  );
}

/** What someone needs to know to answer: the declaration to check, the roll to follow, the terms to agree to. */
export function Situation({ action }: { action: Action }): ReactNode {
  const { flows, characters } = useSitting().table.state;
  const flow = flows[action.flow ?? ''];
  if (flow?.kind === 'move') return action.waiting && <MoveSoFar flow={flow} type={action.type} />;
  const intent = flow?.kind === 'combat' ? flow.intents[textOf(fieldsOf(action.example).intent)] : undefined;
  if (!intent || !['combat.commit', 'combat.assess', 'combat.allow', 'combat.resolve'].includes(action.type))
    return null;
  const { reaction, movement, track, complexity, strain, cost, stakes, rounds } = intent;
  const targets = intent.targets.map((id) => characters[id]?.name);
  return <Facts of={{ ...reaction, movement, targets, track, complexity, strain, cost, stakes, rounds }} />;
}
