import { z } from 'zod';
import { type CommandKind, defineCommand } from '../../core/command.js';
import { dayEnded } from '../../common/periods.js';
import { defineEvent } from '../../core/event.js';
import { countField, idField, nameField } from '../../core/fields.js';
import { type Game, type Moment, whenever } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { doing, recording } from '../../core/plan.js';
import { mapValues, own, sortedValues } from '../../core/records.js';
import { againstRules, notFound, Refusal } from '../../core/refusal.js';
import { remembered } from '../../core/remembered.js';
import { GM, GMS_ONLY } from '../../core/seat.js';
import { defineSetting } from '../../core/setting.js';
import { knownSheets } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { listed, quoted, titled, whatWouldWork } from '../../core/words.js';
import {
  cardsIn,
  type Colour,
  COLOUR_NAMES,
  COLOURS,
  MOST_CARDS,
  type Pile,
  pileOf,
  pileSchema,
  shifted,
  sizeOf,
} from './cards.js';
import { deckField, readDeck } from './deck-list.js';
import { MANA_GROUP } from './flow.js';
import { isMage } from './mage.js';

const placeSchema = z.strictObject({
  id: idField,
  name: z.string(),
  deck: pileSchema.optional().describe('Only GMs see it. It has no order: a card is picked as it is drawn.'),
  discard: pileSchema.optional().describe('Only GMs see it.'),
});
export type Place = z.output<typeof placeSchema>;

declare module '../../core/state.js' {
  interface State {
    places?: Record<string, Place>;
  }
}

const manaRefill = defineSetting('manaRefill', countField, 0);

const inOrder = remembered((all: Record<string, Place>) => sortedValues(all));

export const placesIn = ({ places: all }: State): readonly Place[] => (all ? inOrder(all) : []);

export function findPlace(state: State, id: string): Place | Refusal {
  const known = placesIn(state).map((place) => place.id);
  return (
    own(state.places, id) ??
    notFound(
      `There is no place ${quoted(id)}; the GM makes one with mana.setPlace. ${whatWouldWork(id, known)}`,
    )
  );
}

function withPlace(state: State, id: string, change: (place: Place) => Partial<Place>): State {
  const place = own(state.places, id) ?? { id, name: id, deck: {}, discard: {} };
  return { ...state, places: { ...state.places, [id]: { ...place, ...change(place) } } };
}

export function moveCards(
  state: State,
  place: string,
  pile: 'deck' | 'discard',
  cards: readonly Colour[],
  by: 1 | -1,
): State {
  return cards.length === 0
    ? state
    : withPlace(state, place, (before) => ({ [pile]: shifted(before[pile] ?? {}, cards, by) }));
}

const pileText = (pile: Pile): string =>
  listed(
    COLOURS.filter((colour) => pile[colour]).map((colour) => `${pile[colour] ?? 0} ${COLOUR_NAMES[colour]}`),
  ) || 'no cards';

const placed = { place: idField, name: z.string() };

const placeNamed = defineEvent({
  type: 'mana.placeNamed',
  data: placed,
  evolve: (state, { place, name }) => withPlace(state, place, () => ({ name })),
  sentence: ({ name }) => `There is a Mana Deck for ${name}.`,
});

const deckSet = defineEvent({
  type: 'mana.deckSet',
  data: { ...placed, how: z.enum(['built', 'waxed', 'waned']), deck: pileSchema },
  evolve: (state, { place, deck }) => withPlace(state, place, () => ({ deck })),
  sentence: ({ name, how, deck }) =>
    `The deck of ${name} ${how === 'built' ? 'is built' : `has ${how}`}, and holds ${pileText(deck)}.`,
});

const deckRefilled = defineEvent({
  type: 'mana.refilled',
  data: { ...placed, cards: pileSchema },
  evolve: (state, { place, cards }) =>
    moveCards(moveCards(state, place, 'discard', cardsIn(cards), -1), place, 'deck', cardsIn(cards), 1),
  telling: () => 'detail',
  sentence: ({ name, cards }) => `Spent mana seeps back into ${name}: ${pileText(cards)}.`,
});

/** The colour that the discard has most of comes back first, so this needs no dice. */
function refill(table: Table, { id, name, discard = {} }: Place, most: number): void {
  const depths = COLOURS.flatMap((colour) =>
    Array.from({ length: discard[colour] ?? 0 }, (_card, depth) => ({ colour, depth })),
  );
  const cards = depths
    .sort((a, b) => b.depth - a.depth)
    .slice(0, most)
    .map(({ colour }) => colour);
  if (cards.length > 0) table.record(deckRefilled, { place: id, name, cards: pileOf(cards) }, GMS_ONLY);
}

export function refillAfterRound(table: Table, isDue: (place: string) => boolean): void {
  for (const place of placesIn(table.state).filter(({ id }) => isDue(id)))
    refill(table, place, manaRefill.of(table.state));
}

/** Only a table that has a mage is offered this game's commands. */
export const hasMages = (moment: Moment): boolean => knownSheets(moment).some(isMage);

const setPlace = defineCommand({
  type: 'mana.setPlace',
  summary:
    "Build a place's Mana Deck, or build it anew. Its discard, and cards that mages hold, stay where they are.",
  by: 'gm',
  group: MANA_GROUP,
  fields: {
    place: idField.meta({ title: 'Id of the place' }),
    name: nameField.optional().meta({ title: 'Place' }),
    deck: deckField,
  },
  check(moment, { place, name: given, deck: typed }) {
    const deck = readDeck(typed, ['deck']);
    if (deck instanceof Refusal) return deck;
    const before = own(moment.state.places, place);
    if (!before && placesIn(moment.state).length >= LIMITS.list)
      return againstRules(`A campaign holds at most ${LIMITS.list} places.`);
    const name = given ?? before?.name ?? titled(place);
    return doing((table) => {
      if (name !== before?.name) table.record(placeNamed, { place, name });
      table.record(deckSet, { place, name, how: 'built', deck }, GMS_ONLY);
    });
  },
  propose: (moment) =>
    hasMages(moment)
      ? [
          {
            for: GM,
            title: 'Build a Mana Deck',
            examples: [{ place: 'marsh', deck: '6 Swamp\n3 Forest\n3 Mountain' }],
          },
        ]
      : [],
});

function tide(verb: 'wax' | 'wane', by: 1 | -1, summary: string): CommandKind {
  return defineCommand({
    type: `mana.${verb}`,
    summary,
    by: 'gm',
    group: MANA_GROUP,
    fields: { place: idField, cards: deckField },
    check(moment, command) {
      const place = findPlace(moment.state, command.place);
      if (place instanceof Refusal) return place;
      const cards = readDeck(command.cards, ['cards']);
      if (cards instanceof Refusal) return cards;
      const { id, name, deck: before = {} } = place;
      const deck = shifted(before, cardsIn(cards), by);
      if (Object.values(deck).some((count) => count < 0))
        return againstRules(`The deck of ${name} holds only ${pileText(before)}.`);
      if (sizeOf(deck) > MOST_CARDS) return againstRules(`A deck holds at most ${MOST_CARDS} cards.`);
      return recording(deckSet, { place: id, name, how: by < 0 ? 'waned' : 'waxed', deck }, GMS_ONLY);
    },
    propose: ({ state }) =>
      placesIn(state).map(({ id, name }) => ({
        for: GM,
        title: `Let the mana of ${name} ${verb}`,
        fixed: { place: id },
        examples: COLOURS.map((colour) => ({ cards: { [colour]: 1 } })),
      })),
  });
}

export const places: Game = {
  state: { places: z.record(z.string(), placeSchema).optional() },
  view: (state) =>
    state.places ? { ...state, places: mapValues(state.places, ({ id, name }) => ({ id, name })) } : state,
  settings: [manaRefill],
  commands: [
    setPlace,
    tide('wax', 1, "Add cards to a place's deck."),
    tide('wane', -1, "Take cards out of a place's deck."),
  ],
  events: [placeNamed, deckSet, deckRefilled],
  listeners: [
    whenever(dayEnded, (table) => {
      for (const place of placesIn(table.state)) refill(table, place, Infinity);
    }),
  ],
};
