import { TriangleAlert } from 'lucide-react';
import { createContext, type ReactNode, useState } from 'react';
import type { Warning } from 'tablelog/client';

export const Warn = createContext<(warnings: readonly Warning[]) => void>(() => undefined);

/** Shows the warnings of the last command that was sent from inside it, since that command's form is gone by then. */
export function Warnings({ children }: { children: ReactNode }): ReactNode {
  const [warnings, setWarnings] = useState<readonly Warning[]>([]);
  return (
    <Warn value={setWarnings}>
      {warnings.length > 0 && (
        <div className="notice warn table-warnings" role="alert">
          <TriangleAlert aria-hidden />
          <div>
            <b>Done, but check this.</b>
            {warnings.map(({ message }) => (
              <p key={message}>{message}</p>
            ))}
          </div>
          <button onClick={() => setWarnings([])}>Dismiss</button>
        </div>
      )}
      {children}
    </Warn>
  );
}
