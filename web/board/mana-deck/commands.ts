import type { State } from 'tablelog/client';
import { spelled, textOf } from '../../ui/values';
import { capitalised } from '../../ui/words';
import type { CommandHabits, FieldWords, Habits } from '../parts/game';
import { entryOf } from '../parts/shapes';
import { suggestingAim } from '../parts/suggesting';
import { COLOUR_NAMES, COLOURS } from './colours';

/** A place's deck is built anew under the id that it has, and a new place is given one. */
function placeCalled(name: string, { places = {} }: State): string {
  const known = Object.values(places).find((place) => place.name.toLowerCase() === name.toLowerCase());
  const stem = spelled(name.slice(0, 48), 'id') || 'place';
  let id = stem;
  for (let number = 2; Object.hasOwn(places, id); number++) id = `${stem}-${number}`;
  return known?.id ?? id;
}

/** With no cards named the server takes them all, which nobody means by a row of zeros. */
const handling: Habits = { isOwnDeed: true, required: ['cards'] };

export const commands: CommandHabits = {
  'mana.cast': { isOwnDeed: true, suggested: suggestingAim },
  'mana.destroy': { kind: 'Destroy a permanent' },
  'mana.draw': { isOwnDeed: true },
  'mana.endRound': {
    wait: 'end the round',
    asksFirst({ flow }, { flows, characters }) {
      const holding = Object.values(flows).flatMap((one) => {
        const sheet =
          one.kind === 'mana' && (flow ?? one.id) === one.id ? characters[one.character] : undefined;
        return sheet?.mage?.hand.length ? sheet.name : [];
      });
      const question = `The cards of ${new Intl.ListFormat('en-GB').format(holding)} are still in hand, and would go back to the deck.`;
      return holding.length > 0 ? { question, deed: 'End it all the same' } : undefined;
    },
  },
  'mana.keep': handling,
  'mana.learn': { kind: 'Add a spell to a book' },
  'mana.release': handling,
  'mana.return': handling,
  'mana.sacrifice': { isOwnDeed: true },
  'mana.sense': { deed: 'Tell', kind: 'Tell of an enchantment' },
  'mana.setPlace': {
    deed: 'Build',
    required: ['name', 'deck'],
    derived: ({ name }, state) => ({ place: placeCalled(textOf(name), state) }),
    asksFirst({ place }, { places = {} }) {
      const known = entryOf(places, textOf(place));
      return (
        known && {
          question: `${known.name} has a deck already. Replace it with this one?`,
          deed: 'Replace the deck',
        }
      );
    },
  },
  'mana.tap': { isOwnDeed: true },
  'mana.wane': { kind: 'Let mana wane' },
  'mana.wax': { kind: 'Let mana wax' },
};

export const fields: FieldWords = {
  choices: Object.fromEntries(COLOURS.map((colour) => [colour, capitalised(COLOUR_NAMES[colour])])),
  hints: {
    'mana.keep.cards': '',
    'mana.release.cards': '',
    'mana.return.cards': '',
    'mana.draw.cards': 'Leave empty, and the server draws.',
  },
  leading: ['mage'],
  unasked: ['mana.setPlace.place'],
  counted: ['cards', 'pay'],
  amounts: { deck: COLOURS, cards: COLOURS },
};
