import { generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, it } from 'vitest';
import { startBot } from '../../examples/discord-bot/server.js';
import { Tablelog } from '../../src/client/index.js';
import { ADMIN_KEY } from '../support/api.js';
import { discordStandIn } from '../support/discord.js';
import { LocalOutbound, startService } from '../support/service.js';

const { url } = await startService({}, {}, new LocalOutbound(['127.0.0.1']));
const { token: appToken } = await new Tablelog({ url, adminKey: ADMIN_KEY }).createApp({ name: 'Discord' });
const tablelog = new Tablelog({ url, appToken });
const discord = await discordStandIn();
const bot = await startBot({
  discord: discord.settings,
  tablelog: { url, appToken },
  secret: 'a secret of the tests',
  port: 0,
});
afterAll(() => {
  bot.server.close().closeAllConnections();
  discord.close();
});
afterEach(() => expect(discord.state.faults).toEqual([]));

type User = ReturnType<typeof discord.userIn>;
let channels = 100;

/** Goes through whatever modals follow, and sends. */
async function finish(user: User, given: Record<string, string | string[]> = {}) {
  for (
    let modals = 0;
    user.modal || user.seen.embeds?.length || user.seen.content === 'Are you sure?';
    modals++
  ) {
    expect(modals, user.seen.content).toBeLessThan(8);
    await (user.modal ? user.submit({ 'Your own dice': '6 6', ...given }) : user.press());
  }
  return user.seen;
}

async function act(user: User, words: RegExp, given: Record<string, string | string[]> = {}) {
  await user.run('act');
  await user.press(words);
  return finish(user, given);
}

/** A GM, and Anna with her character approved. All of it is done in the chat. */
async function table(
  before?: (api: ReturnType<Tablelog['campaign']>) => Promise<unknown>,
  proposal = /^Propose a character$/,
) {
  const channel = String(++channels);
  const [gm, anna] = ['Gus', 'Anna'].map((name, at) =>
    discord.userIn(bot.url, channel, `${channel}${at}`, name),
  ) as [User, User];
  expect((await gm.run('join')).content).toBe('You have a seat, as the GM.');
  const api = tablelog.campaign((await tablelog.campaigns({ externalId: channel })).campaigns[0]!);
  await api.send({ type: 'campaign.configure', dice: 'table' });
  await before?.(api);
  expect((await anna.run('sheet')).content).toContain('/join');
  await anna.run('join');
  await act(anna, proposal, { Name: 'Ada' });
  await act(gm, /^Approve/);

  /** What has been posted there, once Tablelog has nothing left to deliver. */
  async function postedIn(where = channel) {
    const { seq } = await api.state();
    await expect
      .poll(async () => (await api.webhooks.list()).webhooks.map((hook) => hook.seq), { timeout: 30_000 })
      .toEqual([seq, seq]);
    return discord.state.posted.filter((one) => one.channel === where);
  }
  const story = async (where?: string) => (await postedIn(where)).map(({ content }) => content).join('\n');
  /** Whoever has a main button for something that is waited on presses it. */
  async function playOn(until: () => Promise<boolean>) {
    for (let turns = 0; !(await until()); turns++) {
      expect(turns).toBeLessThan(20);
      const user = (await anna.run('act')).content === 'It is your turn.' ? anna : gm;
      await user.run('act');
      await user.press();
      await finish(user);
    }
  }
  const flows = async () => Object.values((await api.state()).state.flows);
  return { channel, gm, anna, api, postedIn, story, playOn, flows };
}

it('answers only what Discord has signed lately, and what Tablelog has signed', async () => {
  const ping = { type: 1 };
  expect(await (await discord.deliver(bot.url, ping)).json()).toEqual({ type: 1 });
  expect(
    (await discord.deliver(bot.url, ping, { key: generateKeyPairSync('ed25519').privateKey })).status,
  ).toBe(401);
  expect((await discord.deliver(bot.url, ping, { seconds: 1_700_000_000 })).status).toBe(401);
  for (const path of ['discord', 'tablelog'])
    expect((await fetch(`${bot.url}/${path}`, { method: 'POST', body: '{}' })).status).toBe(401);
});

it('casts a new spell through several modals, pings the GM for the check, and tells the story once', async () => {
  const { gm, anna, api, postedIn, story, playOn, flows } = await table();
  discord.state.failNext = 1;
  const declared = await act(anna, /Shape the Matrix$/, {
    Intent: 'Pin the *gate* shut, @everyone',
    Glyphs: ['Faden'],
  });
  expect(declared.content).toContain('declares Shape the Matrix');

  const ping = (await postedIn()).at(-1);
  expect(ping).toMatchObject({
    content: `<@${gm.id}> The table waits on you.`,
    allowed_mentions: { users: [gm.id] },
  });
  expect(await gm.press(undefined, ping)).toMatchObject({ content: 'It is your turn.', flags: 64 });
  await gm.press();
  expect(gm.modal.components[0].content).toMatch(/^School: \w+\nGlyphs: faden\nScale: Effect: So it goes; /m);
  await playOn(async () => (await flows()).length === 0);

  expect((await api.eventPage({ kind: 'move.rolled', limit: 1000 })).events).toHaveLength(1);
  expect((await story()).match(/declares Shape the Matrix/g)).toHaveLength(1);
  expect(await story()).toContain('Pin the \\*gate\\* shut');
  expect((await anna.run('sheet')).content).toMatch(/^\*\*Ada\*\*\n[^]*mana track: /);
  expect(await anna.run('recap')).toMatchObject({ content: expect.stringContaining('session 1') });
  expect(anna.seen.flags).toBeUndefined();
});

it('plays a round of a fight, and keeps secrets out of the channel', async () => {
  const { gm, anna, api, story, playOn, flows } = await table();
  await act(gm, /^Add a character$/, { Name: 'Orc', Side: 'Opposition' });
  await gm.run('act', { find: 'remove', character: 'Orc' });
  expect((await gm.press(/^Remove Orc$/)).content).toBe('Are you sure?');
  expect((await api.state()).state.characters.orc).toMatchObject({ side: 'opposition' });
  await api.send({ type: 'character.change', character: 'orc', maxWounds: 9 });
  await api.send({ type: 'character.add', name: 'Zanzibar', side: 'opposition', hidden: true });
  await act(gm, /^Start a fight$/, { Combatants: ['Ada', 'Orc', 'Zanzibar'] });
  await playOn(async () => (await flows()).some((flow) => 'round' in flow && flow.round === 2));
  await act(gm, /^Add a note$/, { Note: 'The key is false', 'Whisper to': ['Ada'] });

  expect(await story()).toMatch(/Ada rolls Strike in Combat/);
  expect(await story()).toContain(`<@${anna.id}> The table waits on you.`);
  expect(await story()).not.toMatch(/Zanzibar|key is false/);
  expect(await story(`9${anna.id}`)).toBe(
    '🔒 The GM approves Ada.\n🔒 Gus whispers to Ada: The key is false.',
  );
  expect((await anna.run('sheet', { character: 'Zanzibar' })).content).toBe(
    'Nobody is called that. There are: Ada, Orc.',
  );
});

it('plays a homebrew pack, and goes on for someone who takes no direct messages', async () => {
  const install = (api) => api.installPack(readFileSync('examples/rooftops.yaml', 'utf8'));
  const { gm, anna, api, story } = await table(install, /^Propose a character: Cat$/);
  discord.state.closedTo = anna.id;
  await act(gm, /^Add a note$/, { Note: 'Psst', 'Whisper to': ['Ada'] });
  await act(anna, /Take a Risk$/, { Attribute: 'Climb', 'Push yourself': 'Yes' });
  await act(anna, /^Roll Ada/, { 'Your own dice': '1, 2, 6' });
  // Two dice for Climb, and one for pushing. The best counts.
  expect((await api.eventPage({ kind: 'move.rolled', limit: 1000 })).events).toMatchObject([
    { data: { total: 6 } },
  ]);
  expect(await story()).toContain('Ada rolls Take a Risk');

  expect((await anna.run('roll', { dice: '2d6 + 1' })).content).toMatch(/^Ada rolls 2d6 \+ 1/);
  expect((await anna.run('roll', { dice: 'a few' })).components).toHaveLength(1);
});

it('keeps what was typed when a form is refused, and lets only the GM hand out a character', async () => {
  const { gm, anna, api } = await table();
  await gm.run('act', { find: 'start clock' });
  await gm.press(/^Start a clock$/);
  expect((await gm.submit({ Name: 'Alarm', Segments: 'many' })).content).toMatch(/segments/i);
  await gm.press();
  await gm.submit({ Segments: '4' });
  expect((await api.state()).state.clocks).toMatchObject({ alarm: { segments: 4 } });

  await api.send({ type: 'character.add', name: 'Bo' });
  expect((await anna.run('join', { character: 'bo' })).content).toContain('Only the GM');
  await gm.run('join', { player: anna.id, character: 'bo' });
  expect((await api.seats({ externalId: anna.id })).seats).toMatchObject([{ characters: ['ada', 'bo'] }]);
});

it('makes one GM of several who join a new channel at once', async () => {
  const channel = String(++channels);
  const users = ['Gus', 'Anna', 'Bo'].map((name, at) =>
    discord.userIn(bot.url, channel, `${channel}${at}`, name),
  );
  const greetings = await Promise.all(users.map(async (user) => (await user.run('join')).content));
  expect(greetings.sort()).toEqual(
    ['a player', 'a player', 'the GM'].map((role) => `You have a seat, as ${role}.`),
  );
});

it('names no move and no command but plain dice', async () => {
  const source = readdirSync('examples/discord-bot')
    .map((name) => readFileSync(`examples/discord-bot/${name}`, 'utf8'))
    .join();
  const { machines } = await tablelog.design.machines();
  expect(machines.filter(({ id, title }) => source.includes(id) || source.includes(title))).toEqual([]);
  expect(source.match(/'[a-z]+\.[a-zA-Z]+'/g)).toEqual(["'dice.roll'"]);
});
