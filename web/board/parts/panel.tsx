import type { ReactNode } from 'react';
import { type Changed, isNew, Marked } from './changed';

interface PanelProps {
  title: string;
  icon: ReactNode;
  changed: Changed;
  /** What follows the title on its line. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The card of a flow, or of anything else that is no sheet. */
export function Panel({ title, icon, changed, aside, children }: PanelProps): ReactNode {
  return (
    <div
      className="card board-panel"
      role="group"
      aria-label={title}
      data-changed={changed.length > 0 || undefined}
    >
      <div className="board-run board-head">
        {icon}
        <h2>{title}</h2>
        {isNew(changed) && (
          <Marked when className="chip">
            New
          </Marked>
        )}
        <span className="board-run board-aside">{aside}</span>
      </div>
      {children}
    </div>
  );
}

export function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="board-line" role="group" aria-label={label}>
      <span className="board-label">{label}</span>
      <div className="board-run">{children}</div>
    </div>
  );
}
