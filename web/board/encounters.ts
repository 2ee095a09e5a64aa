import type { State } from 'tablelog/client';
import { listOf } from './games';
import type { Change, Encounter } from './parts/game';
import { entryOf } from './parts/shapes';
import { isRecord } from '../ui/values';
import { shiftText, wording } from './value-text';

export const ENCOUNTERS = listOf(({ encounter }) => encounter);

export const encounterOf = (flow: { kind?: unknown }): Encounter | undefined =>
  ENCOUNTERS.find(({ kind }) => kind === flow.kind);

/** The characters who are in a fight or a battle. */
export const engagedIn = (flows: State['flows']): Set<string> =>
  new Set(Object.values(flows).flatMap((flow) => encounterOf(flow)?.charactersIn(flow) ?? []));

export const titleOf = (encounter: Encounter, flow: object): string =>
  'name' in flow && typeof flow.name === 'string' ? flow.name : encounter.name;

/** The path starts at the flow's id. Other flows are left to the story, which tells them better. */
export function encounterChange(change: Change): string | undefined {
  const { from, to, state } = change;
  const [id = '', ...path] = change.path;
  const [field] = path;
  if (field === undefined) {
    const whole = to ?? from;
    if (!isRecord(whole)) return undefined;
    const encounter = encounterOf(whole);
    return encounter && `${titleOf(encounter, whole)} ${to ? 'is under way' : 'is over'}`;
  }

  const flow = entryOf(state.flows, id);
  const encounter = flow && encounterOf(flow);
  if (!encounter) return undefined;
  if (field === 'round') return `${titleOf(encounter, flow)}: round ${shiftText(from, to, field)}`;
  if (field === 'step') return `${titleOf(encounter, flow)}: ${shiftText(from, to, field)}`;
  return encounter.changeText(flow, { ...change, path }, wording);
}
