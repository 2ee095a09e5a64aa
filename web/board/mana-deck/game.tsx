import './mana-deck.css';
import type { Game } from '../parts/game';
import { Entered } from '../parts/roll';
import { Cards } from './cards';
import { journeyText, placeChange } from './change-text';
import { COLOUR_NAMES } from './colours';
import { commands, fields } from './commands';
import { DrawOdds } from './odds';
import { Places } from './place';
import { Mage, MageVitals } from './sheet';

export const manaDeck: Game = {
  noun: 'mana',
  commands,
  fields,
  values: {
    terms: { skill: 'Cast Spells', kept: 'Kept cards', floating: 'Floating mana' },
    ids: ['place', 'manaDraw'],
    codes: { hand: COLOUR_NAMES, kept: COLOUR_NAMES, floating: COLOUR_NAMES },
  },
  sheet: {
    key: 'mage',
    Lines: Mage,
    Vitals: MageVitals,
    needsRoom: ({ mage }) => mage !== undefined,
    things: { permanents: ({ mage }) => mage?.permanents },
    flags: { mage: ['becomes a mage', 'is no longer a mage'], tapped: ['is tapped', 'is untapped'] },
    untold: ['keptFrom'],
    changes: { place: (change, wording) => ({ label: 'place', text: journeyText(change, wording) }) },
  },
  Panels: Places,
  records: { places: placeChange },
  flowTitle: ({ kind }) => (kind === 'mana' ? 'The mana round' : undefined),
  drawn({ type, data }) {
    if (type !== 'mana.drawn' || data.cards.length === 0) return undefined;
    const picture = (
      <span className="board-dice">
        <Cards cards={data.cards} />
        <Entered source={data.source} />
      </span>
    );
    return { title: 'Draw', picture };
  },
  topics: { mana: 'Mana Decks' },
  machine: { id: 'mana-casting', Odds: DrawOdds },
};
