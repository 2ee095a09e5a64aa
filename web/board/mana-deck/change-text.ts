import { inWords } from '../../ui/words';
import type { Change, Wording } from '../parts/game';
import { entryOf } from '../parts/shapes';
import { told } from '../parts/wording';
import { COLOUR_NAMES } from './colours';

const placeName = ({ state }: Change, id: string): string => entryOf(state.places, id)?.name ?? inWords(id);

export function placeChange(change: Change, { shiftText, valueText }: Wording): string | undefined {
  const { from, to } = change;
  const [id = '', pile, colour] = change.path;
  if (pile === undefined) return `${valueText(to ?? from, '')} ${to ? 'has a' : 'has no'} mana deck`;
  if (colour === undefined) return pile === 'name' ? told('A place', shiftText(from, to, pile)) : undefined;
  return told(
    `${placeName(change, id)}, ${entryOf(COLOUR_NAMES, colour)} cards in the ${pile}`,
    shiftText(from, to, ''),
  );
}

/** A mage's way from one place to another. */
export function journeyText(change: Change, { shiftText }: Wording): string | undefined {
  const named = (id: unknown): unknown => (typeof id === 'string' ? placeName(change, id) : id);
  return shiftText(named(change.from), named(change.to), 'name');
}
