import { z } from 'zod';
import { sourceSchema } from '../../core/dice.js';
import { defineEvent, type EventKind, type StoryMarks, type Versioned } from '../../core/event.js';
import { idField, objectOf, type Parsed } from '../../core/fields.js';
import { openedBy, withFlow } from '../../core/flow.js';
import { sheetOf, withSheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { cardsText, type Colour, colourSchema, less } from './cards.js';
import { costInWords } from './cost.js';
import { FIRST_STEP, MACHINE } from './flow.js';
import { type Mage, mageOf, permanentSchema, usedSchema } from './mage.js';
import { moveCards } from './places.js';
import { spellSchema } from './spell.js';

const cards = z.array(colourSchema);
const whose = { character: idField };

/** An event that changes a mage and, by `around`, the decks that their cards come from or go to. */
function defineMageEvent<S extends z.ZodRawShape>(
  definition: StoryMarks<Parsed<S>> &
    Versioned<Parsed<S> & Parsed<typeof whose>> & {
      type: string;
      data: S;
      change: (mage: Mage, data: Parsed<S>) => Partial<Mage>;
      around?: (state: State, before: Mage, data: Parsed<S>) => State;
      sentence: (name: string, data: Parsed<S>) => string;
    },
): EventKind<Parsed<S> & Parsed<typeof whose>> {
  const { change, around, sentence, ...rest } = definition;
  return {
    version: 1,
    ...rest,
    data: objectOf(definition.data, whose),
    about: ({ character }) => [character],
    evolve(state, data) {
      const sheet = sheetOf(state, data.character);
      const mage = mageOf(sheet);
      return withSheet(around?.(state, mage, data) ?? state, {
        ...sheet,
        mage: { ...mage, ...change(mage, data) },
      });
    },
    sentence: (data, nameOf) => sentence(nameOf(data.character), data),
  };
}

/** Splits the kept cards into those that go, the oldest of each colour first, and those that stay. */
function parted(
  { kept, keptFrom }: Mage,
  going: readonly Colour[],
): Record<'gone' | 'left', { card: Colour; home: string }[]> {
  const left = kept.map((card, index) => ({ card, home: keptFrom[index] ?? '' }));
  const gone = going.flatMap((card) =>
    left.splice(
      left.findIndex((held) => held.card === card),
      1,
    ),
  );
  return { gone, left };
}

function withoutKept(mage: Mage, going: readonly Colour[]): Partial<Mage> {
  const { left } = parted(mage, going);
  return { kept: left.map(({ card }) => card), keptFrom: left.map(({ home }) => home) };
}

function discardKept(state: State, mage: Mage, going: readonly Colour[]): State {
  return parted(mage, going).gone.reduce(
    (so, { card, home }) => moveCards(so, home, 'discard', [card], 1),
    state,
  );
}

export const castingOpened = defineEvent({
  type: 'mana.opened',
  data: whose,
  about: ({ character }) => [character],
  evolve: (state, { character }, event) =>
    withFlow(state, { ...openedBy(event, MACHINE, FIRST_STEP), kind: 'mana', character }),
  telling: () => 'bookkeeping',
  sentence: ({ character }, nameOf) => `${nameOf(character)} reaches for mana.`,
});

export const cardsDrawn = defineMageEvent({
  type: 'mana.drawn',
  data: { place: idField, name: z.string(), cards, source: sourceSchema },
  change: (_mage, { place, cards: hand }) => ({ place, hand }),
  around: (state, _mage, data) => moveCards(state, data.place, 'deck', data.cards, -1),
  telling: () => 'headline',
  sentence: (who, data) => `${who} draws ${cardsText(data.cards)} from ${data.name}.`,
});

export const cardsReturned = defineMageEvent({
  type: 'mana.returned',
  data: { cards },
  change: ({ hand }, data) => ({ hand: less(hand, data.cards) }),
  around: (state, { place = '' }, data) => moveCards(state, place, 'deck', data.cards, 1),
  sentence: (who, data) => `${who} puts ${cardsText(data.cards)} back in the deck.`,
});

export const cardsKept = defineMageEvent({
  type: 'mana.kept',
  data: { cards },
  change: ({ hand, kept, keptFrom, place = '' }, data) => ({
    hand: less(hand, data.cards),
    kept: [...kept, ...data.cards],
    keptFrom: [...keptFrom, ...data.cards.map(() => place)],
  }),
  sentence: (who, data) => `${who} keeps ${cardsText(data.cards)}.`,
});

export const cardsReleased = defineMageEvent({
  type: 'mana.released',
  data: { cards },
  change: (mage, data) => withoutKept(mage, data.cards),
  around: (state, mage, data) => discardKept(state, mage, data.cards),
  sentence: (who, data) => `${who}'s kept ${cardsText(data.cards)} goes to the discard.`,
});

export const spellCast = defineMageEvent({
  type: 'mana.spellCast',
  data: { spell: z.string(), x: z.int().optional(), floating: cards, kept: cards, hand: cards },
  change: (mage, paid) => ({
    floating: less(mage.floating, paid.floating),
    hand: less(mage.hand, paid.hand),
    ...withoutKept(mage, paid.kept),
  }),
  around: (state, mage, paid) =>
    moveCards(discardKept(state, mage, paid.kept), mage.place ?? '', 'discard', paid.hand, 1),
  telling: () => 'headline',
  sentence: (who, { spell, x, floating, kept, hand }) =>
    `${who} casts ${spell}${x === undefined ? '' : ` with X = ${x}`}, paying ${cardsText([...floating, ...kept, ...hand])}.`,
});

export const spellLearned = defineMageEvent({
  type: 'mana.spellLearned',
  data: { spell: spellSchema },
  change: ({ spellBook }, { spell }) => ({ spellBook: [...spellBook, spell] }),
  sentence: (who, { spell }) => `${who} learns ${spell.name}, which costs ${costInWords(spell.cost)}.`,
});

export const permanentGained = defineMageEvent({
  type: 'mana.permanentGained',
  data: { permanent: permanentSchema },
  change: ({ permanents }, { permanent }) => ({ permanents: [...permanents, permanent] }),
  sentence: (who, { permanent }) => `${who} controls ${permanent.name}, and draws a card less while they do.`,
});

const LOSSES = { sacrificed: 'sacrifices', destroyed: 'loses', transferred: 'gives up control of' };

export const permanentLost = defineMageEvent({
  type: 'mana.permanentLost',
  data: {
    permanent: idField,
    name: z.string(),
    how: z.enum(['sacrificed', 'destroyed', 'transferred']),
    mana: cards,
  },
  change: ({ permanents, floating }, data) => ({
    permanents: permanents.filter(({ id }) => id !== data.permanent),
    floating: [...floating, ...data.mana],
  }),
  sentence: (who, { name, how, mana }) =>
    `${who} ${LOSSES[how]} ${name}${mana.length > 0 ? `, for ${cardsText(mana)}` : ''}.`,
});

export const permanentTapped = defineMageEvent({
  type: 'mana.permanentTapped',
  data: { permanent: idField, name: z.string(), mana: cards },
  change: ({ permanents, floating }, data) => ({
    permanents: permanents.map((permanent) =>
      permanent.id === data.permanent ? { ...permanent, tapped: true } : permanent,
    ),
    floating: [...floating, ...data.mana],
  }),
  sentence: (who, { name, mana }) => `${who}'s ${name} makes ${cardsText(mana)}.`,
});

export const roundClosed = defineMageEvent({
  type: 'mana.roundClosed',
  data: { vanished: cards },
  change: ({ permanents }) => ({
    floating: [],
    permanents: permanents.map(({ tapped, ...permanent }) => permanent),
  }),
  telling: ({ vanished }) => (vanished.length > 0 ? 'beat' : 'detail'),
  sentence: (who, { vanished }) =>
    `${who}'s mana round ends${vanished.length > 0 ? `, and ${cardsText(vanished)} fades unspent` : ''}.`,
});

export const useNoted = defineMageEvent({
  type: 'mana.useNoted',
  data: usedSchema.shape,
  change: (_mage, { round, drew, tapped }) => ({ used: { round, drew, tapped } }),
  telling: () => 'bookkeeping',
  sentence: (who) => `What ${who} has drawn or tapped stays used until the fight's next round.`,
});

export const mageEvents = [
  ...[castingOpened, cardsDrawn, cardsReturned, cardsKept, cardsReleased, spellCast, spellLearned],
  ...[permanentGained, permanentLost, permanentTapped, roundClosed, useNoted],
];
