interface Told {
  type: string;
  text: string;
  characters: { name: string }[];
  data: { group?: boolean; ruling?: { baseCost?: number } };
}

const SOFTENINGS: Record<string, string> = {
  'The attack deals half its damage.': 'The defence is set to let half of the harm through.',
  'The attack falls on Dara.': 'The defence is set to draw the attack onto Dara.',
};

const COSTS: Record<string, string> = { '{R}': '1 red mana' };

const CARDS: Record<string, string> = {
  'R G G': '1 red and 2 green mana',
  'B B': '2 black mana',
  B: '1 black mana',
};
const withCardsInWords = ({ text }: Told) =>
  text.replace(/\b[WUBRGC]( [WUBRGC])*\b/, (letters) => CARDS[letters] ?? letters);

/** By type of event, today's sentence where the released one has been reworded on purpose. */
const REWORDED: Record<string, (event: Told) => string> = {
  // It told of harm before that had landed.
  'attack.softened': ({ text }) => SOFTENINGS[text] ?? text,
  // It showed the cost's symbols.
  'mana.spellLearned': ({ text }) => text.replace(/(\{\w+\})+/, (symbols) => COSTS[symbols] ?? symbols),
  // They showed each card as a letter.
  'mana.drawn': withCardsInWords,
  'mana.spellCast': withCardsInWords,
  // An event's number means nothing to a person.
  'history.rewound': ({ text }) => text.replace(/ to event \d+/, ''),
  // It says whose the intent is, since several can have the name of one move, and what the move will cost.
  'combat.assessed': ({ text, data, characters }) =>
    `${data.group ? 'The group' : characters[0]!.name}'s ${text}`.replace(
      /\.$/,
      data.ruling?.baseCost === undefined ? '.' : `; base cost ${data.ruling.baseCost}.`,
    ),
};

/** By type of event, what is different where its version has risen. */
const UPCAST: Record<string, (event: Told) => object> = {
  'history.restored': ({ data }) => ({ version: 2, data: { ...data, changes: [] } }),
};

/** It says which group, since a fight can have several. Those of the release are numbered, as "Raider 1" is. */
const withGroupNamed = (text: string, { data, characters }: Told) =>
  data.group ? text.replace('The group', `The ${characters[0]!.name.replace(/ \d+$/, '')} group`) : text;

export function reworded<Event extends Told>(event: Event): Event {
  const text = withGroupNamed(REWORDED[event.type]?.(event) ?? event.text, event);
  return { ...event, text, ...UPCAST[event.type]?.(event) };
}
