import { parts } from '../../campaign/parts.js';
import { clocks } from '../../common/clocks.js';
import { isKind } from '../../core/flow.js';
import { own, sortedValues } from '../../core/records.js';
import { PARTY } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { headingOver } from '../story/part.js';
import type { Chapter } from './highlight.js';

/** What the next session will find unfinished, the most pressing first. Give it the state as the reader sees it. */
export function stillOpen(state: State): Chapter {
  const flows = sortedValues(state.flows).flatMap((flow) => {
    if (isKind(flow, 'move'))
      return `${own(state.characters, flow.character)?.name ?? 'Someone'}'s ${flow.name} is unfinished.`;
    return headingOver(flow) === undefined
      ? []
      : `The fight${'name' in flow && flow.name ? ` (${flow.name})` : ''} is not over.`;
  });
  const fallen = sortedValues(state.characters)
    .filter(({ side, down }) => side === PARTY && down)
    .map(({ name }) => `${name} is still down.`);
  const lines = new Set([...flows, ...(clocks.threads?.(state) ?? []), ...fallen, ...parts.threads(state)]);
  return {
    heading: 'Still open',
    titled: false,
    highlights: [...lines].map((short) => ({ kind: 'open', short })),
  };
}
