import { useId } from 'react';
import { type KeyOptions, newKey, TablelogError } from 'tablelog/client';

/** `send` is also given the request as it was first asked. Requests with the same `gist` count as one. */
type Once = <Reply>(
  asked: unknown,
  send: (options: KeyOptions, first: unknown) => Promise<Reply>,
  gist?: unknown,
) => Promise<Reply>;

/** After this long, to ask the same again is to want it twice. */
const KEPT_MS = 5 * 60_000;

const unanswered = new Map<string, { key: string; asked: unknown; at: number }>();

/**
 * A request keeps its idempotency key until it is answered, so a second press, or one after a lost reply, acts once.
 * With a `scope`, that holds even if the form was closed in between.
 */
export function useOnce(scope?: string): Once {
  const own = useId();
  return async (asked, send, gist = asked) => {
    const name = JSON.stringify([scope ?? own, gist]);
    const earlier = unanswered.get(name);
    const request = earlier && Date.now() - earlier.at < KEPT_MS ? earlier : { key: newKey(), asked };
    unanswered.set(name, { ...request, at: Date.now() });
    try {
      const reply = await send({ key: request.key }, request.asked);
      unanswered.delete(name);
      return reply;
    } catch (error) {
      if (error instanceof TablelogError && error.status && !error.transient) unanswered.delete(name);
      throw error;
    }
  };
}
