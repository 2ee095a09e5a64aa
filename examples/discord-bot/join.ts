import { type Campaign, TablelogError } from 'tablelog/client';
import type { Bot } from './bot.js';
import { characterCalled } from './sheet.js';

/** Who pressed, and where. */
export interface Caller {
  key: string;
  user: string;
  name: string;
  channel: string;
  table: string;
}

async function campaignIn({ tablelog }: Bot, channel: string): Promise<Campaign | undefined> {
  const [found] = (await tablelog.campaigns({ externalId: channel })).campaigns;
  return found && tablelog.campaign(found);
}

/** The channel's campaign, as the caller's seat sees and plays it. */
export async function seatOf(bot: Bot, { channel, user }: Caller): Promise<Campaign> {
  const gm = await campaignIn(bot, channel);
  const [seat] = (await gm?.seats({ externalId: user }))?.seats ?? [];
  if (!gm || !seat) throw new TablelogError('forbidden', 'Take a seat first, with /join.');
  return gm.as(seat.id);
}

/** All who try at once use one key, so only one of them gets the seat. */
async function claim(gm: Campaign, head: string, { name, user }: Caller): Promise<void> {
  await gm.changeSeat(head, { name, externalId: user }, { key: 'the-first-gm' }).catch((error: unknown) => {
    if (!(error instanceof TablelogError && error.code === 'key-reused')) throw error;
  });
}

/** Each step has a key, so a join that was cut short, delivered twice or raced by another ends the same. */
export async function join(
  bot: Bot,
  caller: Caller,
  player = caller.user,
  character?: string,
): Promise<string> {
  const { key, user, name, channel, table } = caller;
  const gm =
    (await campaignIn(bot, channel)) ??
    bot.tablelog.campaign({
      id: (await bot.tablelog.createCampaign({ name: table, externalId: channel }, { key: channel })).id,
    });
  const [{ id: head }, { seats }] = await Promise.all([gm.seat(), gm.seats()]);

  const { webhooks } = await gm.webhooks.list();
  for (const seat of [undefined, head])
    if (!webhooks.some((hook) => hook.url === bot.hook.url && hook.seat === seat))
      await gm.webhooks.add({ ...bot.hook, seat }, { key: `${bot.hook.url} ${seat ?? 'all'}` });

  if (!seats.some(({ role, externalId }) => role === 'gm' && externalId)) await claim(gm, head, caller);
  if ((await gm.seats({ externalId: user })).seats.length === 0)
    await gm.addSeat({ name, role: 'player', externalId: user }, { key });

  const own = await seatOf(bot, caller);
  const given = await characterCalled(own, character);
  if (given === undefined)
    return `You have a seat, as ${(await own.seat()).role === 'gm' ? 'the GM' : 'a player'}.`;
  if ((await own.seat()).role !== 'gm')
    throw new TablelogError('forbidden', 'Only the GM hands out characters. Propose your own with /act.');
  const [theirs] = (await gm.seats({ externalId: player })).seats;
  if (!theirs) throw new TablelogError('not-found', 'They must /join first.');
  await own.changeSeat(
    theirs.id,
    { characters: [...new Set([...theirs.characters, given])] },
    { key: `${key} give` },
  );
  return 'The character is theirs.';
}
