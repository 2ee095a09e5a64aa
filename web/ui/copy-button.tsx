import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

const SHOWN_MS = 2000;

export function CopyButton({ text, className, children }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<'Copied' | 'Not copied'>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <button
      type="button"
      className={className}
      aria-live="polite"
      onClick={({ currentTarget }) =>
        void copy(text, currentTarget).then((done) => setOutcome(done ? 'Copied' : 'Not copied'))
      }
    >
      {outcome === 'Copied' ? <Check /> : <Copy />}
      {outcome ?? children}
    </button>
  );
}

interface CopyButtonProps {
  text: string;
  className?: string;
  children: ReactNode;
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

/** Browsers withhold the clipboard from plain HTTP, which is how a phone reaches a laptop at the table. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  button.after(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies outside a secure context.
  const done = document.execCommand('copy');
  field.remove();
  button.focus();
  return done;
}
