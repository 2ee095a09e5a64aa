import type { Grant } from 'tablelog/client';
import { navigate } from 'wouter/use-browser-location';
import { isParticular, takeAwaitedPage } from './awaited-page';
import { keepAdminKey, keepKey } from './keyring';

export type CampaignView = 'replay' | 'table' | 'design';

/** What a GM hands out. A browser sends the fragment to nobody, so the token is in no server's log. */
export function seatLink(origin: string, campaign: string, token: string): string {
  return `${origin}/campaigns/${campaign}/table#${new URLSearchParams({ token }).toString()}`;
}

/** Keeps the secret that a link brought, and takes it out of the address bar and the history. */
export function takeKeysFromAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [admin, token] = [fragment.get('admin'), fragment.get('token')];
  if (!admin && !token) return;
  const id = /^\/campaigns\/([^/]+)/.exec(location.pathname)?.[1];
  const awaited = id && token ? takeAwaitedPage(id) : undefined;
  const address = awaited && !isParticular(location) ? awaited : location.pathname + location.search;
  history.replaceState(null, '', address);

  if (admin) keepAdminKey(admin);
  if (id && token) keepKey({ id, token });
}

export function enterCampaign(grant: Grant, view: CampaignView): void {
  keepKey(grant);
  navigate(takeAwaitedPage(grant.id) ?? `/campaigns/${grant.id}/${view}`);
}
