import { createPublicKey, hash, type KeyObject, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from '@discordjs/rest';
import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  MessageFlags,
  Routes,
} from 'discord-api-types/v10';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { type Delivery, Tablelog } from 'tablelog/client';
import type { Bot } from './bot.js';
import { answer, COMMANDS } from './interactions.js';
import { tell } from './story.js';

export interface Settings {
  discord: { id: string; publicKey: string; token: string; api?: string };
  tablelog: { url: string; appToken: string };
  secret: string;
  /** Where Tablelog reaches the bot. By default, on loopback. */
  url?: string;
  port: number;
}

/** Discord waits three seconds for an answer. */
const PATIENCE_MS = 2000;
const OLDEST_S = 300;
const MOST_BYTES = 8 * 2 ** 20;

function isFromDiscord({ headers }: IncomingMessage, body: string, key: KeyObject): boolean {
  const [signature, time] = [
    String(headers['x-signature-ed25519']),
    String(headers['x-signature-timestamp']),
  ];
  const isFresh = Math.abs(Date.now() / 1000 - Number(time)) < OLDEST_S;
  return isFresh && verify(null, Buffer.from(time + body), key, Buffer.from(signature, 'hex'));
}

/** An answer that is slow follows as an edit. */
async function inTime(
  { discord }: Bot,
  interaction: APIInteraction,
  coming: Promise<APIInteractionResponse>,
): Promise<APIInteractionResponse> {
  const prompt = await Promise.race([coming, sleep(PATIENCE_MS, undefined, { ref: false })]);
  if (prompt) return prompt;
  const original = Routes.webhookMessage(interaction.application_id, interaction.token);
  coming
    .then((late) => {
      const data =
        'data' in late && late.type !== InteractionResponseType.Modal
          ? late.data
          : { content: 'That was slow. Try again.' };
      return discord.patch(original, { body: { ...data, flags: undefined }, auth: false });
    })
    .catch(report);
  return {
    type: InteractionResponseType.DeferredChannelMessageWithSource,
    data: { flags: MessageFlags.Ephemeral },
  };
}

/** Only the message: the rest of an error from Discord can hold a token. */
function report(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
}

async function route(
  bot: Bot,
  key: KeyObject,
  request: IncomingMessage,
): Promise<[status: number, reply?: object]> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) return [413];
  const body = await text(request);
  if (request.url === '/discord') {
    if (!isFromDiscord(request, body, key)) return [401];
    // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- Discord has signed it.
    const interaction: APIInteraction = JSON.parse(body);
    return [200, await inTime(bot, interaction, answer(bot, interaction))];
  }
  if (request.url !== '/tablelog') return [404];
  const headers = Object.fromEntries(
    Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
  );
  new Webhook(bot.hook.secret).verify(body, headers);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- Tablelog has signed it.
  const delivery: Delivery = JSON.parse(body);
  await tell(bot, headers['webhook-id'] ?? '', delivery);
  return [204];
}

export async function startBot(settings: Settings): Promise<{ server: Server; url: string }> {
  const { id, publicKey, token, api } = settings.discord;
  const discord = new REST(api ? { api } : {}).setToken(token);
  await discord.put(Routes.applicationCommands(id), { body: COMMANDS });
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  const server = createServer().listen(settings.port, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  const url =
    settings.url ?? `http://127.0.0.1:${typeof address === 'object' ? address?.port : settings.port}`;
  const hook = { url: `${url}/tablelog`, secret: `whsec_${hash('sha256', settings.secret, 'base64')}` };
  const bot = { discord, hook, tablelog: new Tablelog({ ...settings.tablelog, retries: 3 }) };
  server.on('request', (request, response) => {
    route(bot, key, request).then(
      ([status, reply]) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply)),
      (error: unknown) => {
        report(error);
        response.writeHead(error instanceof WebhookVerificationError ? 401 : 500).end();
      },
    );
  });
  return { server, url };
}
