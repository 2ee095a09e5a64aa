import { Webhook } from 'standardwebhooks';
import type { WebhookRow } from '../../platform/database/rows.js';
import { reasonOf } from '../../platform/errors.js';
import type { Answer, Outbound } from '../../platform/outbound.js';
import { CHATS } from './chat-formats.js';
import type { Next } from './deliveries.js';
import type { Outcome } from './leases.js';

const HOUR_S = 3600;
/** After each failure in a row. From then on it is tried every hour, for as long as the hook is there. */
const RETRY_S = [2, 5, 15, 60, 300, 1800];

/** In seconds, as a header or Discord's body gives it. */
function askedWait({ retryAfter, text }: Answer): number {
  const seconds = Number(/"retry_after":\s*([\d.]+)/.exec(text)?.[1] ?? retryAfter);
  return seconds > 0 ? Math.min(seconds, HOUR_S) : 0;
}

/** One try at one message, as Standard Webhooks has it, and what that leaves of the hook. */
export async function send(
  outbound: Outbound,
  hook: WebhookRow,
  { message, cursor }: Next,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!message) return { ...cursor, pauseMs: 0 };
  const chat = hook.format === 'json' ? undefined : CHATS[hook.format];
  const [url, body, now] = [new URL(hook.url), JSON.stringify(message.body), new Date()];
  for (const [field, value] of Object.entries(chat?.query ?? {})) url.searchParams.set(field, value);
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Tablelog',
    'webhook-id': message.id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(hook.secret).sign(message.id, now, body),
  };
  const tried = (): { at: string; ms: number } => ({ at: now.toISOString(), ms: Date.now() - now.getTime() });
  const failed = { failures: hook.failures + 1, pauseMs: 1000 * (RETRY_S[hook.failures] ?? HOUR_S) };

  let answer: Answer;
  try {
    answer = await outbound.post(url, headers, body, signal);
  } catch (error) {
    return {
      ...failed,
      last: {
        ...tried(),
        ok: false,
        error: signal.aborted ? 'There was no answer in time.' : reasonOf(error),
      },
    };
  }
  const { status } = answer;
  const last = { ...tried(), ok: status >= 200 && status < 300, status };
  if (last.ok) return { ...cursor, failures: 0, last, pauseMs: chat?.pauseMs ?? 0 };
  // A chat answers 404 once its channel's hook has been deleted, and bars those who go on.
  if (status === 410 || (chat && status === 404)) return { last };
  const askedMs = 1000 * askedWait(answer);
  if (status === 429 && askedMs > 0) return { last, pauseMs: Math.max(askedMs, 250) };
  return { ...failed, last, pauseMs: Math.max(askedMs, failed.pauseMs) };
}
