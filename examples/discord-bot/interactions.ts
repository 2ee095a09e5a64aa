import {
  type APIApplicationCommandInteraction,
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType as Option,
  InteractionResponseType as Answer,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { type Campaign, type CommandReply, TablelogError } from 'tablelog/client';
import { type Bot, cut, MOST_CHARS, plain, storyOf } from './bot.js';
import { type Draft, draftIn, draftMessage, modalFor, toAsk, withAnswers } from './form.js';
import { type Caller, join, seatOf } from './join.js';
import { button, menuOf, type Message, row } from './menu.js';
import { characterCalled, sheetsOf } from './sheet.js';

const character = { type: Option.String, name: 'character', description: "A character's name" };

export const COMMANDS = [
  {
    name: 'join',
    description: "Take a seat at this channel's table. The first to join is the GM.",
    options: [
      { type: Option.User, name: 'player', description: 'As the GM: whom to give a character' },
      character,
    ],
  },
  { name: 'sheet', description: 'See your sheet, or another', options: [character] },
  {
    name: 'roll',
    description: 'Roll any dice',
    options: [{ type: Option.String, name: 'dice', description: 'Such as 2d6 + 1', required: true }],
  },
  {
    name: 'act',
    description: 'See what you can do',
    options: [{ type: Option.String, name: 'find', description: 'Words to look for' }, character],
  },
  { name: 'recap', description: 'Post a recap of the last session' },
];

const NO_PINGS = { allowed_mentions: { parse: [] } };

/** Only its sender sees it. A press on such a message changes it in place. */
function inPrivate(interaction: APIInteraction, message: Message): APIInteractionResponse {
  const isOnPrivate = ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  return isOnPrivate
    ? { type: Answer.UpdateMessage, data: { ...message, ...NO_PINGS } }
    : {
        type: Answer.ChannelMessageWithSource,
        data: { ...message, ...NO_PINGS, flags: MessageFlags.Ephemeral },
      };
}

function afterPlay({ events, warnings, actions = [] }: CommandReply): Message {
  const lines = [storyOf(events), ...warnings.map(({ message }) => `⚠️ ${plain(message)}`)];
  return menuOf(lines.join('\n') || 'Done.', actions);
}

async function actionsOf(seat: Campaign, search?: string, character?: string): Promise<Message> {
  const { actions } = await seat.actions({ detail: 'needs', character, search });
  if (actions[0]) return menuOf(actions[0].waiting ? 'It is your turn.' : 'What do you do?', actions);
  const { unavailable } = await seat.unavailable({ character, search });
  // It may be the GM's own action on that character.
  if (!unavailable[0] && character !== undefined) return actionsOf(seat, search);
  return menuOf(plain(unavailable[0]?.why ?? 'You can do nothing like that now.'), []);
}

async function command(
  bot: Bot,
  caller: Caller,
  interaction: APIApplicationCommandInteraction,
): Promise<APIInteractionResponse> {
  const { data } = interaction;
  const options = new Map(
    ('options' in data ? (data.options ?? []) : []).map((one) => [
      one.name,
      'value' in one ? String(one.value) : '',
    ]),
  );
  const greeting =
    data.name === 'join' ? await join(bot, caller, options.get('player'), options.get('character')) : '';
  const seat = await seatOf(bot, caller);
  const named = await characterCalled(seat, options.get('character'));
  switch (data.name) {
    case 'join':
      return inPrivate(interaction, menuOf(greeting, (await seat.actions({ detail: 'needs' })).actions));
    case 'sheet':
      return inPrivate(interaction, { content: cut(await sheetsOf(seat, named), MOST_CHARS) });
    case 'roll': {
      const { events } = await seat.send(
        { type: 'dice.roll', formula: options.get('dice') ?? '' },
        { key: caller.key },
      );
      return inPrivate(interaction, { content: cut(storyOf(events), MOST_CHARS) });
    }
    case 'recap': {
      const content = await seat.recap({ session: 'last', version: 'players', maxChars: MOST_CHARS });
      return { type: Answer.ChannelMessageWithSource, data: { content, ...NO_PINGS } };
    }
    default:
      return inPrivate(interaction, await actionsOf(seat, options.get('find'), named));
  }
}

/** The interaction's id is the key, so one that Discord delivers twice is played once. */
async function take(seat: Campaign, { key }: Caller, id: string, draft: Draft): Promise<Message> {
  try {
    return afterPlay(await seat.take(id, draft.values, { key, actions: 'needs' }));
  } catch (error) {
    const canBeMended = error instanceof TablelogError && ['invalid', 'against-rules'].includes(error.code);
    if (!canBeMended || draft.asked.length === 0) throw error;
    return draftMessage(plain(error.message), id, { ...draft, asked: [] }, []);
  }
}

async function press(
  seat: Campaign,
  caller: Caller,
  interaction: APIMessageComponentInteraction | APIModalSubmitInteraction,
): Promise<APIInteractionResponse> {
  const { data } = interaction;
  const [verb, id = ''] = ('values' in data ? data.values.join() : data.custom_id).split(' ');
  if (verb === 'menu') return inPrivate(interaction, await actionsOf(seat));
  const earlier = draftIn(interaction.message);
  if (verb === 'ask') {
    const action = await seat.action(id, { detail: 'needs' });
    if (toAsk(action, earlier).length > 0) return { type: Answer.Modal, data: modalFor(action, earlier) };
    // A slip in a long menu must not remove or end anything.
    if ('values' in data) {
      const buttons = [button(`send ${id}`, action.title, true), button('menu', 'Back')];
      return inPrivate(interaction, { content: 'Are you sure?', components: [row(buttons)] });
    }
  }
  if (!('components' in data)) return inPrivate(interaction, await take(seat, caller, id, earlier));

  const draft = withAnswers(earlier, data);
  // If the action is gone, taking it either repeats this very form or says why not.
  const action = await seat.action(id, { detail: 'needs' }).catch((error: unknown) => {
    if (!(error instanceof TablelogError && error.code === 'not-found')) throw error;
  });
  const left = action ? toAsk(action, draft) : [];
  return inPrivate(
    interaction,
    action && left.length > 0
      ? draftMessage(plain(action.title), id, draft, left)
      : await take(seat, caller, id, draft),
  );
}

export async function answer(bot: Bot, interaction: APIInteraction): Promise<APIInteractionResponse> {
  if (
    interaction.type === InteractionType.Ping ||
    interaction.type === InteractionType.ApplicationCommandAutocomplete
  )
    return { type: Answer.Pong };
  const { member, channel, id: key } = interaction;
  if (!member || !channel) return inPrivate(interaction, { content: "Use this in your group's channel." });
  const { id: user, global_name: shown, username } = member.user;
  const caller = {
    key,
    user,
    name: member.nick ?? shown ?? username,
    channel: channel.id,
    table: channel.name ?? 'A table',
  };
  try {
    return interaction.type === InteractionType.ApplicationCommand
      ? await command(bot, caller, interaction)
      : await press(await seatOf(bot, caller), caller, interaction);
  } catch (error) {
    if (!(error instanceof TablelogError)) throw error;
    const text = error.transient
      ? 'The game server is away. That may or may not have been done.'
      : error.message;
    return inPrivate(interaction, {
      content: cut(plain(text), MOST_CHARS),
      embeds: [],
      components: [row([button('menu', 'What can I do?')])],
    });
  }
}
