import { z } from 'zod';
import { defineCommand } from '../../core/command.js';
import { defineEvent } from '../../core/event.js';
import { idField, nameField, OFTEN, textField } from '../../core/fields.js';
import type { Game } from '../../core/game.js';
import { invalidAt } from '../../core/parse.js';
import { recording } from '../../core/plan.js';
import { Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findSheet } from '../../core/sheet.js';
import { listed, stopped } from '../../core/words.js';
import { COLOUR_NAMES, COLOURS, colourSchema, type Pile, sizeOf } from './cards.js';
import { MANA_GROUP } from './flow.js';
import { ownMages } from './mage.js';
import { findPlace, placesIn } from './places.js';

const impressionSchema = z.strictObject({
  size: z.enum(['scarce', 'thin', 'moderate', 'rich']),
  colours: z.partialRecord(colourSchema, z.enum(['faint', 'present', 'dominant'])),
});
type Impression = z.output<typeof impressionSchema>;

/** The bands are wide, so that no count can be worked out from them. */
function impressionOf(deck: Pile): Impression {
  const cards = sizeOf(deck);
  const colours: Impression['colours'] = {};
  for (const colour of COLOURS.filter((present) => deck[present])) {
    const share = (deck[colour] ?? 0) / cards;
    colours[colour] = share < 0.15 ? 'faint' : share < 0.4 ? 'present' : 'dominant';
  }
  return { size: cards < 5 ? 'scarce' : cards < 15 ? 'thin' : cards < 40 ? 'moderate' : 'rich', colours };
}

const sensed = defineEvent({
  type: 'mana.sensed',
  data: {
    character: idField,
    subject: z.string(),
    works: z.boolean(),
    area: impressionSchema.optional(),
    nature: z.string().optional(),
  },
  about: ({ character }) => [character],
  sentence({ character, subject, works, area, nature }, nameOf) {
    const who = nameOf(character);
    if (!works) return `${who} can make nothing of ${subject}.`;
    if (!area)
      return nature === undefined
        ? `${who} senses no enchantment on ${subject}.`
        : `${who} senses an enchantment on ${subject}: ${stopped(nature)}`;
    const colours = COLOURS.flatMap((colour) =>
      area.colours[colour] ? `${COLOUR_NAMES[colour]} is ${area.colours[colour]}` : [],
    );
    return `${who} senses that the mana of ${subject} is ${area.size}${colours.length > 0 ? `: ${listed(colours)}` : ''}.`;
  },
});

const senseMagic = defineCommand({
  type: 'mana.sense',
  summary:
    "Answer a character's Magic Sense, for their player alone: of an area's mana, or of whether something is enchanted.",
  by: 'gm',
  group: MANA_GROUP,
  fields: {
    character: idField,
    works: z
      .boolean()
      .default(true)
      .meta({ title: 'Does it work?', ...OFTEN }),
    place: idField.optional().describe('The area whose mana is sensed.'),
    subject: nameField.optional().describe('Or the object, person or area that may be enchanted.'),
    nature: textField.optional().describe('The nature of its enchantment. Without it, there is none.'),
  },
  check(moment, { character, works, place: id, subject, nature }) {
    const sheet = findSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    const place = id === undefined ? undefined : findPlace(moment.state, id);
    if (place instanceof Refusal) return place;
    const name = place?.name ?? subject;
    if (name === undefined || (place && (subject ?? nature) !== undefined))
      return invalidAt(['place'], 'give either a place, or a subject and its nature');
    const found = place ? { area: impressionOf(place.deck ?? {}) } : { nature };
    return recording(
      sensed,
      { character, subject: name, works, ...(works && found) },
      { characters: [character] },
    );
  },
  propose: (moment) =>
    ownMages(moment).flatMap(({ id: character, name }) => [
      ...placesIn(moment.state).map((place) => ({
        for: GM,
        title: `Tell ${name} what they sense of the mana of ${place.name}`,
        fixed: { character, place: place.id },
        narrow: () => ({ subject: undefined, nature: undefined }),
      })),
      {
        for: GM,
        title: `Tell ${name} whether something is enchanted`,
        fixed: { character },
        examples: [{ subject: 'the door', nature: 'A ward against the living' }],
        narrow: () => ({ place: undefined, subject: nameField }),
      },
    ]),
});

export const sense: Game = { commands: [senseMagic], events: [sensed] };
