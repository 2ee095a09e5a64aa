import type { State, Step } from 'tablelog/client';
import { inWords } from '../parts/words';
import { flowChange } from './flow-change';
import { entryOf } from './shapes';
import { sheetChange, type Shift } from './sheet-change';
import { isRecord, shiftText, valueText } from './value-text';
import { COLOUR_NAMES, nameOf, termFor } from './wording';

const told = (label: string, text: string | undefined): string | undefined => text && `${label}: ${text}`;

function placeChange(
  [id = '', pile, colour]: readonly string[],
  { from, to }: Shift,
  state: State,
): string | undefined {
  if (pile === undefined) return `${valueText(to ?? from, '')} ${to ? 'has a' : 'has no'} mana deck`;
  if (colour === undefined) return pile === 'name' ? told('A place', shiftText(from, to, pile)) : undefined;
  const place = entryOf(state.places, id)?.name ?? inWords(id);
  return told(`${place}, ${entryOf(COLOUR_NAMES, colour)} cards in the ${pile}`, shiftText(from, to, ''));
}

function bondChange([key = '']: readonly string[], { from, to }: Shift, state: State): string | undefined {
  const [holder, other] = key.split(':').map((id) => nameOf(state, id));
  const strength = (bond: unknown): unknown => (isRecord(bond) ? bond.value : bond);
  return told(`${holder}'s bond with ${other}`, shiftText(strength(from), strength(to), ''));
}

function seatChange(
  [id = '', field]: readonly string[],
  { from, to }: Shift,
  state: State,
): string | undefined {
  if (field === undefined) return `${valueText(to ?? from, '')} ${to ? 'has a' : 'has no'} seat`;
  const named = (value: unknown): unknown =>
    Array.isArray(value) ? value.map((character) => nameOf(state, String(character))) : value;
  const seat = entryOf(state.seats, id)?.name;
  return told(seat ? `${seat}'s seat` : 'A seat', shiftText(named(from), named(to), field));
}

function packChange(
  [id = '', field]: readonly string[],
  { from, to }: Shift,
  state: State,
): string | undefined {
  if (field === undefined) return `${to ? 'In' : 'Out of'} play: ${valueText(to ?? from, '')}`;
  const name = state.packs.find((pack) => pack.id === id)?.name ?? inWords(id);
  return field === 'version' ? `${name}: version ${shiftText(from, to, field)}` : undefined;
}

/** The parts of a state that hold things by their ids. */
const COLLECTIONS = {
  characters: sheetChange,
  flows: flowChange,
  places: placeChange,
  bonds: bondChange,
  seats: seatChange,
  packs: packChange,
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
  const changeIn = entryOf(COLLECTIONS, part);
  if (changeIn && rest.length > 0) return changeIn(rest, { from, to }, state);
  if (changeIn) {
    // The first place or bond comes with the record that holds it.
    const [before, after] = [isRecord(from) ? from : {}, isRecord(to) ? to : {}];
    const ids = Object.keys({ ...before, ...after });
    const texts = ids.flatMap(
      (id) => changeIn([id], { from: entryOf(before, id), to: entryOf(after, id) }, state) ?? [],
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
