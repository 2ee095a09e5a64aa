import { fieldsOf, isRecord, itemsOf, textOf } from '../../ui/values';
import type { Change, Wording } from '../parts/game';
import { entryOf } from '../parts/shapes';
import { nameOf } from '../parts/wording';
import type { Fight } from './shapes';
import { defenceText } from './wording';

/** The path starts below a list of defences. `stands` is what one does while it is in that list. */
function defencesChange({ path, from, to, state }: Change, stands: string): string | undefined {
  if (path.length > 1) return undefined;
  const told = (value: unknown, verb: string): string[] =>
    (path.length > 0 ? [value] : itemsOf(value)).filter(isRecord).map(({ protects, by }) => {
      const whose = { protects: textOf(protects), by: textOf(by ?? protects) };
      return `${defenceText(state, whose)} ${verb} ${stands}`;
    });
  return [...told(from, 'is no longer'), ...told(to, 'is')].join('; ') || undefined;
}

function intentChange(
  fight: Fight,
  { path: [, id = '', field, ...below], from, to, state }: Change,
  { shiftText, valueText }: Wording,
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
  if (field === 'defences')
    return defencesChange({ path: below, from, to, state }, `set against “${intent.text}”`);
  if (field === 'planned') {
    if (below.length > 0 && below[0] !== 'name') return undefined;
    const move = textOf(below.length > 0 ? to : fieldsOf(to).name);
    return `${nameOf(state, intent.character)} is to ${move ? `roll ${move}` : 'make no move'}`;
  }
  if (field === 'secret') return `“${intent.text}” is ${to ? 'secret' : 'revealed'}`;
  if (field === 'track') return `“${intent.text}” is on ${to ? `the ${valueText(to, field)}` : 'no'} track`;
  return field === 'status' ? `“${intent.text}”: ${shiftText(from, to, field)}` : undefined;
}

export function fightChange(fight: Fight, change: Change, wording: Wording): string | undefined {
  const { from, to, state } = change;
  const [field, key = '', part] = change.path;
  if (field === 'intents') return intentChange(fight, change, wording);
  if (field === 'guards')
    return defencesChange({ ...change, path: change.path.slice(1) }, 'ready for the next attack');
  if (field === 'autoAdvance') return to ? 'Tracks close by themselves' : undefined;
  if (field === 'ongoing' && part === undefined)
    return `${wording.valueText(to ?? from, field)} ${to ? 'is ongoing' : 'has ended'}`;
  if (field !== 'combatants') return undefined;
  if (part === undefined) return `${nameOf(state, key)} is ${to ? 'in' : 'out of'} the fight`;
  return part === 'reactionSlots'
    ? `${nameOf(state, key)}'s Reaction Slots: ${wording.shiftText(from, to, part)}`
    : undefined;
}
