import * as z from 'zod/mini';
import { read, write } from './stored';

/** Long enough to ask the GM for a link. Any later, landing on an old moment would be a surprise. */
const PATIENCE_MS = 24 * 60 * 60 * 1000;

const awaitedSchema = z.object({ address: z.string(), since: z.number() });

/** Whether the address says more than which view to open. */
export function isParticular({ pathname, search }: Location): boolean {
  return search !== '' || /^\/campaigns\/[^/]+\/design\/./.test(pathname);
}

/** Remembers this page, which no seat opens yet. The seat's link may well come in another tab. */
export function awaitSeat(campaign: string): void {
  if (!isParticular(location)) return;
  const address = location.pathname + location.search;
  write('localStorage', `awaited.${campaign}`, JSON.stringify({ address, since: Date.now() }));
}

/** Gives the address that was waiting for a seat in this campaign, once. */
export function takeAwaitedPage(campaign: string): string | undefined {
  const text = read('localStorage', `awaited.${campaign}`);
  if (text === undefined) return undefined;
  write('localStorage', `awaited.${campaign}`, undefined);
  try {
    const { address, since } = awaitedSchema.parse(JSON.parse(text));
    return Date.now() - since < PATIENCE_MS ? address : undefined;
  } catch {
    return undefined;
  }
}
