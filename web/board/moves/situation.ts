import type { Action, State } from 'tablelog/client';
import type { Situation } from '../parts/game';

/** The declaration to check, or the roll to follow. */
export function situation(action: Action, { flows, characters }: State): Situation | undefined {
  const flow = flows[action.flow ?? ''];
  if (flow?.kind !== 'move' || !action.waiting) return undefined;
  if (
    flow.step === 'stabilityCheck' &&
    flow.stable === false &&
    ['move.proceed', 'move.revise'].includes(action.type)
  )
    return { notices: [{ text: `The GM finds this unstable. ${flow.unstable ?? ''}`.trim(), tone: 'warn' }] };
  if (action.type === 'move.check')
    return {
      facts: {
        whatTheyDo: flow.text,
        attribute: flow.attribute,
        target: characters[flow.target ?? '']?.name,
        ...flow.declaration,
      },
      notices: flow.concerns.map(({ text, binding }) => ({ text, tone: binding ? 'bad' : 'warn' })),
    };
  return (
    flow.roll && {
      ...(flow.text && { facts: { whatTheyDo: flow.text } }),
      recall: { flow: flow.id, only: 'move.banded' },
    }
  );
}
