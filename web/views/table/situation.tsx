import type { ReactNode } from 'react';
import type { Action } from 'tablelog/client';
import { firstOf } from '../../board/games';
import type { Situation as Known } from '../../board/parts/game';
import { useSitting } from '../../session/sitting';
import { type Fields, fieldsOf, itemsOf, textOf } from '../../ui/values';
import { inWords } from '../../ui/words';
import { Told } from './feed';
import { useLatest } from './use-latest';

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

function Recalled({ flow, only }: NonNullable<Known['recall']>): ReactNode {
  const told = useLatest().data?.find(
    ({ step, events }) => !step.rewound && events.some((event) => event.type === only && event.flow === flow),
  );
  return told && <Told {...told} only={only} />;
}

/** What someone needs to know to answer: the declaration to check, the roll to follow, the terms to agree to. */
export function Situation({ action }: { action: Action }): ReactNode {
  const { state } = useSitting().table;
  const { facts = {}, notices = [], recall } = firstOf(({ situation }) => situation?.(action, state)) ?? {};
  return (
    <>
      <Facts of={facts} />
      {notices.map(({ text, tone }) => (
        <p key={text} className={`notice ${tone}`}>
          {text}
        </p>
      ))}
      {recall && <Recalled {...recall} />}
    </>
  );
}
