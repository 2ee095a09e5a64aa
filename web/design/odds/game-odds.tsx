import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Abortable, Design } from 'tablelog/client';
import { Loaded } from '../../parts/states';
import { counted, signed } from '../../parts/words';
import { useSettled } from '../use-settled';
import { useWorkshop } from '../workshop';
import { shareOf } from '../../parts/chance';
import { Chances, colourOf } from './chances';
import { Slider, Tick } from './controls';

const BONUSES = { min: -5, max: 15, text: signed };
const SLIDING_MS = 80;
const TYPING_MS = 300;

function useOdds<Answer>(
  asked: object,
  ask: (design: Design, options: Abortable) => Promise<Answer>,
): UseQueryResult<Answer> {
  const { design, rules } = useWorkshop();
  return useQuery({
    queryKey: [...rules, 'game odds', asked],
    queryFn: ({ signal }) => ask(design, { signal }),
    placeholderData: keepPreviousData,
  });
}

export function ClashOdds(): ReactNode {
  const [modifier, setModifier] = useState(0);
  const [against, setAgainst] = useState(0);
  const [winsTies, setWinsTies] = useState(false);
  const [againstWinsTies, setAgainstWinsTies] = useState(false);
  const asked = {
    modifier: useSettled(modifier, SLIDING_MS),
    against: useSettled(against, SLIDING_MS),
    winsTies,
    againstWinsTies,
  };
  const odds = useOdds(asked, (design, options) => design.clashOdds(asked, options));
  return (
    <div className="stack">
      <h3>A clash</h3>
      <p className="muted">Each side rolls a d20, and the higher total wins.</p>
      <Slider label="You add" {...BONUSES} value={modifier} onChange={setModifier} />
      <Slider label="They add" {...BONUSES} value={against} onChange={setAgainst} />
      <div className="row">
        <Tick label="You win ties" checked={winsTies} onChange={setWinsTies} />
        <Tick label="They win ties" checked={againstWinsTies} onChange={setAgainstWinsTies} />
      </div>
      <Loaded query={odds}>
        {({ win, tie, lose }) => (
          <Chances
            outcomes={[
              { id: 'win', name: 'You win', chance: win, colour: colourOf(0, 3) },
              { id: 'tie', name: 'The GM breaks a tie', chance: tie, colour: colourOf(1, 3) },
              { id: 'lose', name: 'They win', chance: lose, colour: colourOf(2, 3) },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}

export function AttunementOdds(): ReactNode {
  const [spellcaster, setSpellcaster] = useState(3);
  const [pool, setPool] = useState(0);
  const asked = { spellcaster: useSettled(spellcaster, SLIDING_MS), pool: useSettled(pool, SLIDING_MS) };
  const odds = useOdds(asked, (design, options) => design.attunementOdds(asked, options));
  return (
    <div className="stack">
      <h3>Attunement</h3>
      <Slider label="Spellcaster" min={1} max={6} value={spellcaster} onChange={setSpellcaster} />
      <Slider label="Essence held" min={0} max={6} value={pool} onChange={setPool} />
      <Loaded query={odds}>
        {({ results, expected }) => (
          <>
            <p>
              Expect to hold <b>{shareOf(expected).toFixed(2)} Essence</b> afterwards.
            </p>
            <Chances
              outcomes={results.map(({ successes, chance }) => ({
                id: String(successes),
                name: successes === 1 ? '1 success' : `${successes} successes`,
                chance,
                colour: 'var(--arcane)',
              }))}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}

export function DrawOdds(): ReactNode {
  const [deck, setDeck] = useState('4 Swamp, 6 Forest');
  const [cost, setCost] = useState('1BB');
  const [cards, setCards] = useState(4);
  const asked = {
    deck: useSettled(deck, TYPING_MS),
    cost: useSettled(cost, TYPING_MS),
    cards: useSettled(cards, SLIDING_MS),
  };
  const odds = useOdds(asked, (design, options) => design.drawOdds(asked, options));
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
              { id: 'paid', name: `Paid with ${counted(drawn, 'card')}`, chance, colour: colourOf(0, 1) },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}
