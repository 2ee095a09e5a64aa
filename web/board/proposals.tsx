import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { SheetView } from './sheet';

/** The sheets that wait for the GM's approval. They have no history yet, so nothing on them can be asked about. */
export function Proposals({ state: { proposals = {}, downtime, unused } }: { state: State }): ReactNode {
  const all = Object.values(proposals).toSorted((a, b) => a.seq - b.seq);
  if (all.length === 0) return null;
  return (
    <section className="board-side" aria-label="Proposed">
      <h2 className="eyebrow">Proposed</h2>
      <div className="board-grid">
        {all.map(({ id, sheet }) => (
          <div key={id} className="card board-card">
            <SheetView
              sheet={sheet}
              changed={[]}
              onWhy={undefined}
              own={false}
              downtime={downtime}
              unused={unused?.fields}
              tabStop={false}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
