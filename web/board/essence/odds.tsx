import { type ReactNode, useState } from 'react';
import { shareOf } from '../../ui/chance';
import { Chances } from '../../ui/chances';
import { Slider } from '../../ui/slider';
import { Loaded } from '../../ui/states';
import { useSettled } from '../../ui/use-settled';
import { type OddsProps, SLIDING_MS, useOdds } from '../parts/odds';

export function AttunementOdds(props: OddsProps): ReactNode {
  const [spellcaster, setSpellcaster] = useState(3);
  const [pool, setPool] = useState(0);
  const asked = { spellcaster: useSettled(spellcaster, SLIDING_MS), pool: useSettled(pool, SLIDING_MS) };
  const odds = useOdds(props, asked, (design, options) => design.attunementOdds(asked, options));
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
