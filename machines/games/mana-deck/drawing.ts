import { z } from 'zod';
import type { CommandKind } from '../../core/command.js';
import { refuseEntered, rollOnServer } from '../../core/dice.js';
import type { EventKind } from '../../core/event.js';
import { choiceField, idField, listOf, OFTEN } from '../../core/fields.js';
import { invalidAt } from '../../core/parse.js';
import { doing, recording } from '../../core/plan.js';
import { againstRules, notNow, Refusal, type Verdict } from '../../core/refusal.js';
import { GMS_ONLY } from '../../core/seat.js';
import { defineSetting } from '../../core/setting.js';
import type { State } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { counted } from '../../core/words.js';
import { cardField, cardsIn, cardsText, type Colour, COLOUR_NAMES, less } from './cards.js';
import { cardsDrawn, cardsKept, cardsReleased, cardsReturned } from './events.js';
import { type Mage, usedThisRound } from './mage.js';
import { defineMageCommand } from './mage-command.js';
import { findPlace, placesIn } from './places.js';

export const manaDraw = defineSetting('manaDraw', z.enum(['full', 'topUp']), 'full');

/** The skill, less one for each permanent under the mage's control. */
function drawOf(state: State, { skill, permanents, kept }: Mage): number {
  return Math.max(0, skill - permanents.length - (manaDraw.of(state) === 'topUp' ? kept.length : 0));
}

/** Each card is picked by a die with a side for every card left, so the roll is kept from the players. */
function pick(table: Table, deck: readonly Colour[], count: number): Colour[] {
  if (count === 0) return [];
  const left = [...deck];
  const sides = Array.from({ length: count }, (_card, drawn) => deck.length - drawn);
  return table
    .before(GMS_ONLY, () => rollOnServer(table, sides, 'cards'))
    .flatMap((face) => left.splice(face - 1, 1));
}

function refuseCards(state: State, due: number, cards: readonly Colour[]): Verdict {
  return (
    refuseEntered(state, 'cards') ??
    (cards.length > due
      ? againstRules(`This draw is ${counted(due, 'card')}, not ${cards.length}.`)
      : undefined)
  );
}

/** One answer serves for a missing colour and for a wrong count, which would tell how short the deck is. */
function takeEntered(table: Table, deck: readonly Colour[], due: number, cards: Colour[]): Colour[] {
  if (cards.length === Math.min(due, deck.length) && less(cards, deck).length === 0) return cards;
  table.refuseForSecret(
    againstRules(
      `Those cards cannot have come from this deck. The draw is ${counted(due, 'card')}, or all that are left.`,
    ),
  );
  return [];
}

export const draw = defineMageCommand({
  type: 'mana.draw',
  summary: "Draw cards from a place's Mana Deck, once a round. A short deck gives what it has.",
  fields: {
    place: idField
      .optional()
      .describe('By default, where the mage last drew, or the only place that there is.'),
    cards: listOf(cardField)
      .optional()
      .describe('Real cards, in a campaign that takes them.')
      .meta({ title: 'Your own cards', ...OFTEN }),
  },
  check(moment, sheet, command) {
    const { id: character, mage } = sheet;
    if (usedThisRound(moment, sheet)?.drew)
      return notNow(`${sheet.name} has drawn in this round. The next draw comes with the next Council.`);
    const [only, other] = placesIn(moment.state);
    const named = command.place ?? mage.place ?? (other ? undefined : only?.id);
    const place =
      named === undefined
        ? invalidAt(['place'], 'is missing; say where the mage is')
        : findPlace(moment.state, named);
    if (place instanceof Refusal) return place;
    const due = drawOf(moment.state, mage);
    const { cards: entered } = command;
    const refusal = entered && refuseCards(moment.state, due, entered);
    if (refusal) return refusal;
    return doing((table) => {
      const deck = cardsIn(place.deck ?? {});
      table.record(cardsDrawn, {
        character,
        place: place.id,
        name: place.name,
        cards: entered
          ? takeEntered(table, deck, due, entered)
          : pick(table, deck, Math.min(due, deck.length)),
        source: entered ? 'entered' : 'server',
      });
    });
  },
  whyNone: 'No place has a Mana Deck yet. The GM builds one.',
  propose: ({ state }) =>
    placesIn(state).map(({ id, name }) => ({
      title: `draw mana from ${name}`,
      fixed: { place: id },
      narrow: () => (state.dice === 'server' ? { cards: undefined } : {}),
    })),
});

export function cardsFieldFor(held: readonly Colour[]): z.ZodArray {
  const colours = [...new Set(held)].map((colour) => ({ id: colour, title: COLOUR_NAMES[colour] }));
  return z.array(choiceField(colours)).max(held.length);
}

function handling(
  verb: string,
  summary: string,
  from: 'hand' | 'kept',
  event: EventKind<{ character: string; cards: Colour[] }>,
): CommandKind {
  const what = from === 'hand' ? 'fresh' : 'kept';
  return defineMageCommand({
    type: `mana.${verb}`,
    summary,
    evenIfDown: verb !== 'keep',
    fields: { cards: listOf(cardField).min(1).optional().describe(`By default, all of the ${what} cards.`) },
    check(_moment, { id: character, name, mage }, { cards = mage[from] }) {
      if (cards.length === 0 || less(cards, mage[from]).length > 0)
        return againstRules(`${name}'s ${what} cards come to ${cardsText(mage[from])}.`);
      return recording(event, { character, cards });
    },
    propose: (_moment, { mage }) => [
      {
        title: `${verb} cards`,
        examples: [{ cards: mage[from].slice(0, 1) }],
        whyNot: () => (mage[from].length === 0 ? `There are no ${what} cards in hand.` : undefined),
        narrow: () => ({ cards: cardsFieldFor(mage[from]).min(1).optional() }),
      },
    ],
  });
}

export const keep = handling(
  'keep',
  'Hold fresh cards for a later round. Each burns a life in every round with no spell.',
  'hand',
  cardsKept,
);
export const putBack = handling(
  'return',
  "Put fresh cards back in the deck now. The round's end does it anyway.",
  'hand',
  cardsReturned,
);
export const release = handling('release', 'Let kept cards go to the discard.', 'kept', cardsReleased);
