import { hash } from 'node:crypto';
import { DiscordAPIError } from '@discordjs/rest';
import { type RESTPostAPIChannelMessageJSONBody, Routes } from 'discord-api-types/v10';
import type { Delivery } from 'tablelog/client';
import { z } from 'zod';
import { type Bot, MOST_CHARS, storyOf } from './bot.js';
import { button, row } from './menu.js';

const PIECES = new RegExp(`[^]{1,${MOST_CHARS / 2}}(?=\\s|$)|[^]{1,${MOST_CHARS / 2}}`, 'gu');

/** Discord drops a message whose nonce it has just seen, so a delivery that comes twice is told once. */
async function post(
  { discord }: Bot,
  channel: string,
  id: string,
  text: string,
  rest: RESTPostAPIChannelMessageJSONBody = {},
): Promise<void> {
  for (const [part, content] of (text.match(PIECES) ?? []).entries()) {
    const nonce = hash('sha256', `${channel} ${id} ${part}`).slice(0, 25);
    const body = { content, nonce, enforce_nonce: true, allowed_mentions: { parse: [] }, ...rest };
    await discord.post(Routes.channelMessages(channel), { body });
  }
}

/** Someone who takes no direct messages must not hold up the table. */
async function whisper(bot: Bot, user: string, id: string, text: string): Promise<void> {
  try {
    const opened = await bot.discord.post(Routes.userChannels(), { body: { recipient_id: user } });
    await post(bot, z.object({ id: z.string() }).parse(opened).id, id, text);
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.status < 500)) throw error;
  }
}

/** A spectator's hook brings the channel its story and its pings. The GM's says when there are secrets to pass on. */
export async function tell(bot: Bot, id: string, { data }: Delivery): Promise<void> {
  const { externalId: channel = '', events, newlyAwaited } = data;
  const [first] = events;
  if (!first || (data.seat && !events.some(({ secret }) => secret))) return;
  const gm = bot.tablelog.campaign({ id: data.campaign });
  const { seats } = await gm.seats();
  // The sender has had a reply of their own.
  const others = seats.filter((seat) => seat.id !== first.seat);

  if (data.seat) {
    const span = { after: first.command.firstSeq - 1, before: data.seq + 1, limit: 1000 };
    for (const { id: seat, externalId: user } of others) {
      const seen = user ? (await gm.as(seat).eventPage(span)).events : [];
      const secrets = storyOf(seen.filter(({ secret }) => secret));
      if (user && secrets) await whisper(bot, user, id, secrets);
    }
    return;
  }
  await post(bot, channel, id, storyOf(events));
  const played = seats.flatMap(({ role, characters }) => (role === 'player' ? characters : []));
  const users = others
    .filter(({ role, characters }) =>
      newlyAwaited.some((who) => (played.includes(who) ? characters.includes(who) : role === 'gm')),
    )
    .flatMap(({ externalId }) => externalId ?? [])
    .slice(0, 40);
  if (users.length === 0) return;
  await post(
    bot,
    channel,
    `${id} ping`,
    `${users.map((user) => `<@${user}>`).join(' ')} The table waits on you.`,
    {
      allowed_mentions: { users },
      components: [row([button('menu', 'Take your turn', true)])],
    },
  );
}
