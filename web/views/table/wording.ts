import type { Action, State } from 'tablelog/client';
import { encounterOf, titleOf } from '../../board/encounters';
import { firstOf } from '../../board/games';
import { habitsOf } from '../../board/habits';
import type { Thing } from '../../board/parts/taps';
import { capitalised, inWords } from '../../ui/words';

const verbOf = (type: string): string => inWords(type.slice(type.indexOf('.') + 1));

/** The word on the button that sends a form. */
export function deedOf(action: Action): string {
  const { deed = verbOf(action.type) } = habitsOf(action.type);
  return typeof deed === 'string' ? deed : deed(action);
}

/** What several actions of one type are called together. */
export const kindOf = (type: string): string => habitsOf(type).kind ?? verbOf(type);

/** As it follows "to". */
export const waitOf = (type: string): string => habitsOf(type).wait ?? verbOf(type).toLowerCase();

export function flowName(state: State, id: string): string {
  const flow = state.flows[id];
  const encounter = flow && encounterOf(flow);
  if (encounter) return titleOf(encounter, flow);
  return (flow && firstOf(({ flowTitle }) => flowTitle?.(flow, state))) ?? inWords(id);
}

export function thingName(state: State, thing: Exclude<Thing, { character: string }>): string {
  if ('clock' in thing) return state.clocks?.[thing.clock]?.name ?? 'A clock';
  const flow = state.flows[thing.flow];
  return new Map(flow && encounterOf(flow)?.namesIn?.(flow)).get(thing.intent) ?? 'An intent';
}

/** A title without the name that the heading above it gives. */
export function withoutName(title: string, name: string | undefined): string {
  const short = name !== undefined && title.startsWith(`${name}: `) ? title.slice(name.length + 2) : title;
  return capitalised(short);
}
