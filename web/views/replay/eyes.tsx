import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSitting } from '../../session/sitting';
import { useViewer } from './viewer';

interface EyesProps {
  /** With no seat, the GM's own eyes. */
  onBorrow: (seat?: string) => void;
}

/** Lets a GM see the replay as another seat did. */
export function EyesPicker({ onBorrow }: EyesProps): ReactNode {
  const { seat: own, table } = useSitting();
  const { seat, borrowed } = useViewer();
  const others = Object.values(table.state.seats).filter(({ role }) => role !== 'gm');
  if (own.role !== 'gm' || others.length === 0) return null;
  return (
    <label className="replay-eyes">
      <Eye />
      <span>Seen as</span>
      <select value={borrowed ? seat.id : ''} onChange={({ target }) => onBorrow(target.value || undefined)}>
        <option value="">{own.name}</option>
        {others.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function EyesBanner({ onBorrow }: EyesProps): ReactNode {
  const { seat, borrowed } = useViewer();
  if (!borrowed) return null;
  return (
    <div className="notice arcane replay-banner" role="status">
      <Eye />
      <p>
        You see only what <strong>{seat.name}</strong> saw.
      </p>
      <button onClick={() => onBorrow()}>See it all again</button>
    </div>
  );
}
