import { type ReactNode, useId } from 'react';
import { useStored, write } from '../../../session/stored';
import { isLoopback, originOf } from './network-address';

const useTypedAddress = (): string => useStored('localStorage', 'address') ?? '';

/** Where links lead: to this page's server, by a name that other devices know if the GM has given one. */
export function useLinkOrigin(): string {
  return originOf(useTypedAddress(), location) ?? location.origin;
}

/** The GM stays on this page, since the browser would have none of its keys at another address. */
export function Reach(): ReactNode {
  const typed = useTypedAddress();
  const origin = originOf(typed, location);
  const hint = useId();
  if (!isLoopback(location.origin)) return null;
  return (
    <details className="table-reach" open>
      <summary>Playing on phones</summary>
      <div className="stack">
        <p>
          Unless you have set <code>HOST</code>, Tablelog can be reached only from this computer, and not from
          a phone. Stop it, and start it again with <code>HOST=0.0.0.0 npm start</code>. Your campaign is
          kept.
        </p>
        <label className="field">
          <span>This computer's address on your network</span>
          <input
            value={typed}
            placeholder="Such as 192.168.1.20"
            autoCapitalize="none"
            spellCheck={false}
            aria-describedby={hint}
            aria-invalid={typed.trim() !== '' && !origin}
            onChange={({ target }) => write('localStorage', 'address', target.value)}
          />
        </label>
        <p id={hint} className="muted">
          {origin
            ? `Links lead to ${origin}. The phones must be on the same network.`
            : typed.trim()
              ? 'A phone could not open that. It takes four numbers, such as 192.168.1.20, or a name.'
              : 'You will find it in the Wi-Fi or network settings.'}
        </p>
      </div>
    </details>
  );
}
