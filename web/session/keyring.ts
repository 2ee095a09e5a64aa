import { useMemo } from 'react';
import type { Grant } from 'tablelog/client';
import * as z from 'zod/mini';
import { read, useStored, write } from './stored';

const keySchema = z.object({
  id: z.string(),
  token: z.string(),
  /** Known once the server has taken the token. */
  label: z.optional(z.object({ campaign: z.string(), seat: z.string(), role: z.string() })),
});

/** The way into one seat of a campaign. */
export type Key = z.infer<typeof keySchema>;

function keysIn(text = '[]'): Key[] {
  try {
    return z.array(keySchema).parse(JSON.parse(text));
  } catch {
    return [];
  }
}

function changeKeys(change: (keys: Key[]) => Key[]): void {
  write('localStorage', 'keys', JSON.stringify(change(keysIn(read('localStorage', 'keys')))));
}

/** Keeps the token in this browser, and makes it the one that this tab uses for its campaign. */
export function keepKey({ id, token }: Grant): void {
  changeKeys((keys) => (keys.some((key) => key.token === token) ? keys : [...keys, { id, token }]));
  write('sessionStorage', `seat.${id}`, token);
}

export function labelKey(token: string, label: Key['label']): void {
  changeKeys((keys) => keys.map((key) => (key.token === token ? { ...key, label } : key)));
}

export function forgetKeys(unwanted: (key: Key) => boolean): void {
  changeKeys((keys) => keys.filter((key) => !unwanted(key)));
}

export function useKeys(): Key[] {
  const text = useStored('localStorage', 'keys');
  return useMemo(() => keysIn(text), [text]);
}

/**
 * Each tab has its own seat, so a GM can try a player's link beside their own window.
 * A tab with none takes the newest, since a seat's new link ends its old one.
 */
export function useKeyOf(campaign: string): Key | undefined {
  const chosen = useStored('sessionStorage', `seat.${campaign}`);
  const keys = useKeys().filter(({ id }) => id === campaign);
  return (
    keys.find(({ token }) => token === chosen) ??
    keys.findLast(({ label }) => label?.role === 'gm') ??
    keys.at(-1)
  );
}

export function keepAdminKey(key: string | undefined): void {
  write('localStorage', 'admin', key);
}

export function useAdminKey(): string | undefined {
  return useStored('localStorage', 'admin');
}
