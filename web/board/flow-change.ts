import type { State } from 'tablelog/client';
import { entryOf, type Fight } from './shapes';
import type { Shift } from './sheet-change';
import { isRecord, shiftText, valueText } from './value-text';
import { flowName, nameOf } from './wording';

function intentChange(
  state: State,
  fight: Fight,
  [id = '', field]: readonly string[],
  { from, to }: Shift,
): string | undefined {
  const whole = to ?? from;
  if (field === undefined) {
    // A round's end sweeps its resolved intents away.
    if (!isRecord(whole) || whole.status === 'resolved' || typeof whole.character !== 'string')
      return undefined;
    return `${nameOf(state, whole.character)}'s intent “${valueText(whole.text, 'text')}” is ${to ? 'on' : 'off'} the table`;
  }
  const intent = entryOf(fight.intents, id);
  if (!intent) return undefined;
  if (field === 'secret') return `“${intent.text}” is ${to ? 'secret' : 'revealed'}`;
  if (field === 'track') return `“${intent.text}” is on ${to ? `the ${valueText(to, field)}` : 'no'} track`;
  return field === 'status' ? `“${intent.text}”: ${shiftText(from, to, field)}` : undefined;
}

/** `path` starts at the flow's id. A move's steps are left to the story, which tells them better. */
export function flowChange(
  [id = '', field, ...rest]: readonly string[],
  shift: Shift,
  state: State,
): string | undefined {
  const { from, to } = shift;
  const whole = to ?? from;
  if (field === undefined) {
    if (!isRecord(whole) || (whole.kind !== 'combat' && whole.kind !== 'essence')) return undefined;
    const name = typeof whole.name === 'string' ? whole.name : undefined;
    return `${flowName({ kind: whole.kind, name })} ${to ? 'is under way' : 'is over'}`;
  }

  const flow = entryOf(state.flows, id);
  if (flow?.kind !== 'combat' && flow?.kind !== 'essence') return undefined;
  if (field === 'round') return `${flowName(flow)}: round ${shiftText(from, to, field)}`;
  if (field === 'step') return `${flowName(flow)}: ${shiftText(from, to, field)}`;
  if (flow.kind === 'essence')
    return field === 'active' && typeof whole === 'string'
      ? `${nameOf(state, whole)} is ${to ? '' : 'no longer '}active`
      : undefined;

  const [key = '', part] = rest;
  if (field === 'intents') return intentChange(state, flow, rest, shift);
  if (field === 'ongoing' && part === undefined)
    return `${valueText(whole, field)} ${to ? 'is ongoing' : 'has ended'}`;
  if (field !== 'combatants') return undefined;
  if (part === undefined) return `${nameOf(state, key)} is ${to ? 'in' : 'out of'} the fight`;
  return part === 'reactionSlots'
    ? `${nameOf(state, key)}'s Reaction Slots: ${shiftText(from, to, part)}`
    : undefined;
}
