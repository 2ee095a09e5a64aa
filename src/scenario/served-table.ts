import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { CannotPlay } from './cannot-play.js';
import type { OpenTable, Refused, Sender } from './table.js';

const TIMEOUT_MS = 30_000;
const MAX_TRIES = 5;
const MAX_WAIT_SECONDS = 10;

const problemSchema = z.object({ code: z.string(), detail: z.string() });
const grantSchema = z.object({ id: z.string(), token: z.string() });
const stateSchema = z.object({ state: z.looseObject({}) });
const replySchema = z.object({
  events: z.array(
    z.looseObject({
      seq: z.number(),
      type: z.string(),
      version: z.number(),
      data: z.unknown(),
      text: z.string(),
    }),
  ),
});

/** Plays into a new campaign on a running server, each player with a token of their own. */
export function onServer(server: string, adminKey: string): OpenTable {
  const campaigns = `${server.replace(/\/+$/, '')}/v1/campaigns`;

  return async (campaign) => {
    const created = await ask(grantSchema, campaigns, adminKey, campaign);
    if ('refused' in created) {
      if (!['unauthenticated', 'forbidden'].includes(created.refused.code)) return created;
      throw new CannotPlay(
        `${server} did not take the admin key. Use the one that it printed when it started.`,
      );
    }
    const { id, token } = created;
    const url = `${campaigns}/${encodeURIComponent(id)}`;
    const senderWith = (seatToken: string): Sender => ({
      send: (command) => ask(replySchema, `${url}/commands`, seatToken, command),
    });

    return {
      gm: senderWith(token),
      async seatPlayer(character) {
        const seat = { name: `${character}'s player`, role: 'player', characters: [character] };
        return senderWith(granted(await ask(grantSchema, `${url}/seats`, token, seat)).token);
      },
      state: async () => granted(await ask(stateSchema, `${url}/state`, token)).state,
      origin: { url, token },
    };
  };
}

function granted<Answer extends object>(answer: Answer | { refused: Refused }): Answer {
  if ('refused' in answer) throw new CannotPlay(`The server refused the GM. ${answer.refused.detail}`);
  return answer;
}

async function ask<Answer>(
  schema: z.ZodType<Answer>,
  url: string,
  token: string,
  body?: unknown,
): Promise<Answer | { refused: Refused }> {
  const response = await fetchPatiently(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const json: unknown = await response.json().catch(() => undefined);

  const answer = schema.safeParse(json);
  if (response.ok && answer.success) return answer.data;
  const problem = problemSchema.safeParse(json);
  if (!problem.success)
    throw new CannotPlay(`${url} does not answer as Tablelog does (HTTP ${response.status}).`);
  // The server's trouble is no ruling on the command, and must not satisfy `refused: true`.
  if (response.status === 429 || response.status >= 500) {
    throw new CannotPlay(`${url} could not serve the request. ${problem.data.detail}`);
  }
  return { refused: problem.data };
}

/** A scenario plays faster than any table, so it waits its turn under a rate limit. */
async function fetchPatiently(url: string, request: RequestInit): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...request, signal, redirect: 'manual' }).catch((error: unknown) => {
      throw new CannotPlay(`Could not reach ${url} (${causeOf(error)}). Is the server running there?`);
    });
    if (response.status !== 429 || tries === MAX_TRIES) return response;
    await response.body?.cancel();
    await sleep(1000 * Math.min(Number(response.headers.get('retry-after')) || 1, MAX_WAIT_SECONDS));
  }
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return causeOf(error.cause);
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message;
}
