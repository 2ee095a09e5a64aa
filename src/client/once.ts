import { TablelogError } from './error.js';
import type { ReplyOf, Route } from './routes.js';
import type { Call, Transport } from './transport.js';
import type { Abortable } from './types.js';

export interface KeyOptions extends Abortable {
  /** The idempotency key; a random one by default. A chat message's id keeps a redelivery from acting twice. */
  key?: string;
}

export interface ChangeOptions extends KeyOptions {
  /** Has the request refused as `stale` if the seat can see an event after this seq. */
  ifMatch?: number;
}

interface Keyed extends Abortable {
  headers: Record<string, string>;
  repeatable: true;
}

/** Sends under one key, and leaves the key on an error, so that the caller can send again under it. */
export async function once<Reply>(
  { key = newKey(), ifMatch, signal }: ChangeOptions,
  send: (request: Keyed) => Promise<Reply>,
): Promise<Reply> {
  const headers = { 'idempotency-key': key, ...(ifMatch !== undefined && { 'if-match': `"${ifMatch}"` }) };
  try {
    return await send({ headers, repeatable: true, signal });
  } catch (error) {
    if (error instanceof TablelogError) error.key = key;
    throw error;
  }
}

/** The same, for a route that replies with JSON. */
export function sendOnce<R extends Route>(
  transport: Transport,
  route: R,
  call: Call<R>,
  options: ChangeOptions,
): Promise<ReplyOf<R>> {
  return once(options, ({ headers, ...keyed }) =>
    transport.within({ headers }).json(route, { ...call, ...keyed }),
  );
}

/** Browsers withhold `randomUUID` from plain HTTP, which is how a phone reaches a laptop at the table. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
