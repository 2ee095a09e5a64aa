import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { Action } from 'tablelog/client';
import { cut, MOST_CHARS } from './bot.js';

export type Message = APIInteractionResponseCallbackData;

const BUTTONS = 5;
const MENUS = 4;
export const IN_A_MENU = 25;

export const button = (id: string, label: string, isMain = false): APIButtonComponent => ({
  type: ComponentType.Button,
  custom_id: id,
  label: cut(label, 80),
  style: isMain ? ButtonStyle.Primary : ButtonStyle.Secondary,
});

export const row = (
  components: APIComponentInMessageActionRow[],
): APIActionRowComponent<APIComponentInMessageActionRow> => ({
  type: ComponentType.ActionRow,
  components,
});

/** It says whether there is a form, so that a press which comes again needs no action that is gone by then. */
const pressOf = ({ id, needs = [] }: Action): string => `${needs.length > 0 ? 'ask' : 'send'} ${id}`;

/** What is waited on or suggested gets buttons, and the rest go in menus. */
export function menuOf(text: string, actions: readonly Action[]): Message {
  const pressing = actions
    .filter(({ waiting, suggested, primary }) => waiting || (suggested ?? primary))
    .slice(0, BUTTONS);
  const rest = actions.filter((action) => !pressing.includes(action));
  const menus = Array.from({ length: MENUS }, (_, at) => rest.slice(at * IN_A_MENU, (at + 1) * IN_A_MENU))
    .filter((some) => some.length > 0)
    .map((some, at) =>
      row([
        {
          type: ComponentType.StringSelect,
          custom_id: `pick ${at}`,
          placeholder: cut([...new Set(some.map(({ group }) => group))].join(', '), 150),
          options: some.map((action) => ({
            label: cut(action.title, 100),
            description: cut(action.description ?? action.group, 100),
            value: `ask ${action.id}`,
          })),
        },
      ]),
    );
  const buttons = pressing.map((action) => button(pressOf(action), action.title, action.primary));
  const more = rest.length > MENUS * IN_A_MENU ? '\nThere is more: give `/act` a word to look for.' : '';
  return {
    content: cut(text, MOST_CHARS - more.length) + more,
    embeds: [],
    components: [...(buttons.length > 0 ? [row(buttons)] : []), ...menus],
  };
}
