import { type ReactNode, useState } from 'react';
import { Chances, colourOf } from '../../ui/chances';
import { Slider, Tick } from '../../ui/slider';
import { Loaded } from '../../ui/states';
import { useSettled } from '../../ui/use-settled';
import { signed } from '../../ui/words';
import { type OddsProps, SLIDING_MS, useOdds } from '../parts/odds';

const BONUSES = { min: -5, max: 15, text: signed };

export function ClashOdds(props: OddsProps): ReactNode {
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
  const odds = useOdds(props, asked, (design, options) => design.clashOdds(asked, options));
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
              { id: 'win', name: 'You win', chance: win, colour: colourOf('good') },
              { id: 'tie', name: 'The GM breaks a tie', chance: tie, colour: colourOf('mixed') },
              { id: 'lose', name: 'They win', chance: lose, colour: colourOf('bad') },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}
