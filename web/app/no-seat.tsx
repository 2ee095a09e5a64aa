import { type ReactNode, useEffect } from 'react';
import { TablelogError } from 'tablelog/client';
import { Link } from 'wouter';
import { awaitSeat, isParticular } from '../session/awaited-page';
import { forgetKeys, useKeys } from '../session/keyring';
import { Empty } from '../ui/states';
import { Frame } from './frame';

export function Seatless({ id }: { id: string }): ReactNode {
  useEffect(() => awaitSeat(id), [id]);
  return (
    <Frame title="No seat">
      <Empty title="This browser has no seat in that campaign">
        <p>Open the link that your GM gave you.{isParticular(location) && ' It will bring you back here.'}</p>
        <Link href="~/">Go to the campaigns</Link>
      </Empty>
    </Frame>
  );
}

export function Unseated({ id, token, error }: { id: string; token: string; error: Error }): ReactNode {
  const isRefused = error instanceof TablelogError && [401, 403, 404].includes(error.status ?? 0);
  const hasOpened = useKeys().some((key) => key.token === token && key.label);
  useEffect(() => awaitSeat(id), [id]);
  // A link that never worked is kept only for as long as this page says so.
  useEffect(() => {
    if (!isRefused) return undefined;
    const forget = (): void => forgetKeys((key) => key.token === token && !key.label);
    addEventListener('pagehide', forget);
    return () => {
      removeEventListener('pagehide', forget);
      forget();
    };
  }, [isRefused, token]);
  const advice = hasOpened
    ? 'The seat has a newer link, or it or its campaign is gone. Ask your GM for a link.'
    : 'It may be cut short, or replaced by a newer one. Ask your GM for a link.';
  return (
    <Frame title="No seat">
      <Empty title={hasOpened ? 'This link no longer opens a seat' : 'This link opens no seat'}>
        <p>{isRefused ? advice : error.message}</p>
        <Link href="~/" className="button" onClick={() => forgetKeys((key) => key.token === token)}>
          {hasOpened ? 'Forget this seat' : 'Go to the campaigns'}
        </Link>
      </Empty>
    </Frame>
  );
}
