import { Network } from 'lucide-react';
import type { ReactNode } from 'react';

export function ViewSwitch({
  isFull,
  onChange,
}: {
  isFull: boolean;
  onChange: (isFull: boolean) => void;
}): ReactNode {
  return (
    <button onClick={() => onChange(!isFull)}>
      <Network /> {isFull ? 'Overview' : 'Full drawing'}
    </button>
  );
}
