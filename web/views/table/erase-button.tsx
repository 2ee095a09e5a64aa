import { Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EraseDialog, mayErase } from '../../session/erase-dialog';
import { useSitting } from '../../session/sitting';
import type { Played } from './latest';

export function EraseButton({ step, events }: Played): ReactNode {
  const { seat, online } = useSitting();
  const [asking, setAsking] = useState(false);
  if (!mayErase(seat, step, events)) return null;
  return (
    <>
      <button className="quiet table-erase" disabled={!online} onClick={() => setAsking(true)}>
        <Eraser aria-hidden /> Erase
      </button>
      {asking && <EraseDialog step={step} onClose={() => setAsking(false)} />}
    </>
  );
}
