import { type ReactNode, useState } from 'react';
import { Chances, colourOf } from '../../ui/chances';
import { Slider } from '../../ui/slider';
import { Loaded } from '../../ui/states';
import { useSettled } from '../../ui/use-settled';
import { counted } from '../../ui/words';
import { type OddsProps, SLIDING_MS, TYPING_MS, useOdds } from '../parts/odds';

export function DrawOdds(props: OddsProps): ReactNode {
  const [deck, setDeck] = useState('4 Swamp, 6 Forest');
  const [cost, setCost] = useState('1BB');
  const [cards, setCards] = useState(4);
  const asked = {
    deck: useSettled(deck, TYPING_MS),
    cost: useSettled(cost, TYPING_MS),
    cards: useSettled(cards, SLIDING_MS),
  };
  const odds = useOdds(props, asked, (design, options) => design.drawOdds(asked, options));
  return (
    <div className="stack">
      <h3>A draw</h3>
      <label className="field">
        <span>Deck</span>
        <input value={deck} onChange={({ target }) => setDeck(target.value)} />
      </label>
      <label className="field">
        <span>Cost</span>
        <input value={cost} spellCheck={false} onChange={({ target }) => setCost(target.value)} />
      </label>
      <Slider label="Cards drawn" min={1} max={20} value={cards} onChange={setCards} />
      <Loaded query={odds}>
        {({ chance, cards: drawn }) => (
          <Chances
            outcomes={[
              { id: 'paid', name: `Paid with ${counted(drawn, 'card')}`, chance, colour: colourOf('good') },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}
