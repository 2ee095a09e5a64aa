import type { State, Step } from 'tablelog/client';
import { type Fields, fieldsOf, isRecord, textOf } from '../ui/values';
import { inWords } from '../ui/words';
import { encounterChange } from './encounters';
import { tableOf } from './games';
import type { Change, Game } from './parts/game';
import { entryOf } from './parts/shapes';
import { nameOf, told } from './parts/wording';
import { sheetChange } from './sheet-change';
import { shiftText, termFor, valueText, wording } from './value-text';

function bondChange({ path: [key = ''], from, to, state }: Change): string | undefined {
  const [holder, other] = key.split(':').map((id) => nameOf(state, id));
  const strength = (bond: unknown): unknown => (isRecord(bond) ? bond.value : bond);
  return told(`${holder}'s bond with ${other}`, shiftText(strength(from), strength(to), ''));
}

function seatChange({ path: [id = '', field], from, to, state }: Change): string | undefined {
  if (field === undefined) return `${valueText(to ?? from, '')} ${to ? 'has a' : 'has no'} seat`;
  const named = (value: unknown): unknown =>
    Array.isArray(value) ? value.map((character) => nameOf(state, String(character))) : value;
  const seat = entryOf(state.seats, id)?.name;
  return told(seat ? `${seat}'s seat` : 'A seat', shiftText(named(from), named(to), field));
}

function packChange({ path: [id = '', field], from, to, state }: Change): string | undefined {
  if (field === undefined) return `${to ? 'In' : 'Out of'} play: ${valueText(to ?? from, '')}`;
  const name = state.packs.find((pack) => pack.id === id)?.name ?? inWords(id);
  return field === 'version' ? `${name}: version ${shiftText(from, to, field)}` : undefined;
}

function unruledChange({ path, from, to, state }: Change): string | undefined {
  if (path.length > 1) return undefined;
  const { character, name } = fieldsOf(to ?? from);
  return `What ${nameOf(state, textOf(character))}'s “${textOf(name)}” does is ${to ? 'for the GM to say' : 'no longer open'}`;
}

function proposalChange({ path, from, to }: Change): string | undefined {
  if (path.length > 1) return undefined;
  return `${textOf(fieldsOf(fieldsOf(to ?? from).sheet).name)} is ${to ? '' : 'no longer '}proposed`;
}

function clockChange({ path: [id = '', field], from, to, state }: Change): string | undefined {
  const clock = `The clock “${entryOf(state.clocks, id)?.name ?? textOf(fieldsOf(to ?? from).name)}”`;
  if (field === undefined) return `${clock} is ${to ? 'on the board' : 'put away'}`;
  return field === 'secret'
    ? `${clock} is ${to ? 'secret' : 'revealed'}`
    : told(clock, shiftText(from, to, field));
}

/** A list of things with ids is as good as a record of them. */
function byId(value: unknown): Fields {
  if (!Array.isArray(value)) return fieldsOf(value);
  return Object.fromEntries(value.map(fieldsOf).map((thing) => [textOf(thing.id), thing]));
}

/** The parts of a state that hold things by their ids. */
const RECORDS: Game['records'] = {
  characters: sheetChange,
  flows: encounterChange,
  bonds: bondChange,
  clocks: clockChange,
  seats: seatChange,
  packs: packChange,
  proposals: proposalChange,
  unruled: unruledChange,
  ...tableOf(({ records }) => records),
};

const LABELS: Record<string, string> = {
  name: "The campaign's name",
  dice: 'Who rolls the dice',
  day: 'Day',
  'session.number': 'Session',
  'scene.number': 'Scene',
  'scene.marks': 'Marks on the scene',
};

/** A change in the table's words, such as "Ada's Wounds: 1 → 2", or nothing if it is bookkeeping. */
export function changeText({ path, from, to }: Step['changes'][number], state: State): string | undefined {
  const [part = '', ...rest] = path.split('.');
  const changeIn = entryOf(RECORDS, part);
  if (changeIn && rest.length > 0) return changeIn({ path: rest, from, to, state }, wording);
  if (changeIn) {
    // The first thing comes with the record that holds it.
    const [before, after] = [byId(from), byId(to)];
    const ids = Object.keys({ ...before, ...after });
    const texts = ids.flatMap(
      (id) =>
        changeIn({ path: [id], from: entryOf(before, id), to: entryOf(after, id), state }, wording) ?? [],
    );
    return texts.join('; ') || undefined;
  }
  if (part === 'downtime') return to ? 'It is downtime' : 'Downtime is over';
  const field = rest.at(-1) ?? part;
  const label = part === 'settings' ? termFor(field) : entryOf(LABELS, path);
  // Before a campaign is made, it has no name and no session.
  const isBlank = (value: unknown): boolean => value === '' || (value === 0 && part === 'session');
  return label && !isBlank(from) && !isBlank(to) ? told(label, shiftText(from, to, field)) : undefined;
}
