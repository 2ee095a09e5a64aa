import type { ReactNode } from 'react';
import { type Tone, toneClass } from '../../ui/tone';
import { capitalised } from '../../ui/words';

export const STANDARD_BANDS = [
  { id: 'miss', name: 'a miss', short: 'Miss', tone: 'bad' },
  { id: 'mixed', name: 'a mixed success', short: 'Mixed', tone: 'mixed' },
  { id: 'strong', name: 'a strong hit', short: 'Strong', tone: 'good' },
] as const;

/** A roll names only the band that it hit, so a pack's own band has no strip to lie on. An older roll has no tone. */
export function Band({ name, tone }: { name: string; tone?: Tone }): ReactNode {
  const hit = STANDARD_BANDS.find((band) => band.name === name);
  if (!hit) return <span className={`chip ${toneClass(tone)}`}>{capitalised(name)}</span>;
  return (
    <span className="board-bands" role="img" aria-label={name}>
      {STANDARD_BANDS.map((band) => (
        <span key={band.id} className={band === hit ? `board-hit ${toneClass(tone ?? hit.tone)}` : undefined}>
          {band.short}
        </span>
      ))}
    </span>
  );
}
