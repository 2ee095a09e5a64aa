import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useEffect, useRef } from 'react';
import { seatLink } from '../../../session/links';
import { useSitting } from '../../../session/sitting';
import { CopyButton } from '../../../ui/copy-button';
import { isLoopback } from './network-address';
import { useLinkOrigin } from './reach';

/** A seat's link, to send or to scan. The code is black on white in both themes, which every camera reads. */
export function Invitation({ name, token }: { name: string; token: string }): ReactNode {
  const origin = useLinkOrigin();
  const link = seatLink(origin, useSitting().campaign.id, token);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [token]);
  return (
    <div ref={box} className="table-link">
      <QRCodeSVG value={link} size={196} marginSize={4} role="img" aria-label={`QR code for ${name}`} />
      <div className="stack">
        <input
          readOnly
          aria-label={`Link for ${name}`}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <CopyButton className="primary" text={link}>
          Copy
        </CopyButton>
        <p className="muted">
          Send it or have it scanned now: it is shown only this once. Whoever has it holds the seat.
        </p>
        {isLoopback(origin) && (
          <p className="notice warn">
            It works only on this computer, until you give an address under Playing on phones.
          </p>
        )}
      </div>
    </div>
  );
}
