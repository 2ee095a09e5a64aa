import {
  type APILabelComponent,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APIModalSubmission,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { Action, Need } from 'tablelog/client';
import { z } from 'zod';
import { cut, MOST_CHARS, plain } from './bot.js';
import { button, IN_A_MENU, type Message, row } from './menu.js';

const IN_A_MODAL = 5;
const LONGEST_DRAFT = 4000;
const YES_OR_NO = [
  { id: 'true', title: 'Yes' },
  { id: 'false', title: 'No' },
];

/** A form that takes several modals. It travels in the private message that leads from one to the next. */
const draftSchema = z.object({ values: z.record(z.string(), z.string()), asked: z.array(z.string()) });
export type Draft = z.infer<typeof draftSchema>;

export function draftIn(message: APIMessage | undefined): Draft {
  const json = /^```json\n(.*)\n```$/s.exec(message?.embeds[0]?.description ?? '')?.[1];
  return json ? draftSchema.parse(JSON.parse(json)) : { values: {}, asked: [] };
}

/** Every answer is text, which Tablelog reads by its need's kind. */
export function withAnswers({ values, asked }: Draft, { components }: APIModalSubmission): Draft {
  const answers = components.flatMap((label) => {
    if (label.type !== ComponentType.Label) return [];
    const { component: input } = label;
    return [[input.custom_id, 'values' in input ? input.values.join('\n') : String(input.value)] as const];
  });
  return {
    values: { ...values, ...Object.fromEntries(answers) },
    asked: [...asked, ...answers.map(([path]) => path)],
  };
}

const isDue = ({ optional, when, value }: Need): boolean =>
  (when?.requires ?? !optional) && value === undefined;

/** The needs that count with the answers so far and have not been asked, the required ones first. */
export function toAsk({ needs = [] }: Action, { values, asked }: Draft): Need[] {
  const answerTo = (path: string): string =>
    (values[path] ?? '') || String(needs.find((need) => need.path === path)?.value);
  return needs
    .filter(({ path, when }) => !asked.includes(path) && (!when || when.is.includes(answerTo(when.path))))
    .sort((a, b) => Number(isDue(b)) - Number(isDue(a)));
}

function inputFor(need: Need, typed = ''): APILabelComponent['component'] {
  const { path: custom_id, kind, value = '', min = 1, max = IN_A_MENU } = need;
  const choices = kind === 'flag' ? YES_OR_NO : kind.startsWith('choice') ? (need.choices ?? []) : [];
  if (choices.length === 0 || choices.length > IN_A_MENU || choices.some(({ id }) => id.length > 100)) {
    // What is left empty stays as it is, so the suggestion is only shown.
    const hint = String(value) || (need.choices?.map(({ title }) => title).join(', ') ?? '');
    const style = kind === 'text' && !need.choices ? TextInputStyle.Paragraph : TextInputStyle.Short;
    return {
      type: ComponentType.TextInput,
      custom_id,
      style,
      required: isDue(need),
      placeholder: cut(hint, 100),
      ...(typed && { value: typed }),
    };
  }
  const picked = typed ? typed.split('\n') : [value].flat().map(String);
  return {
    type: ComponentType.StringSelect,
    custom_id,
    required: isDue(need),
    min_values: isDue(need) ? Math.min(choices.length, min) : 0,
    max_values: kind === 'choices' ? Math.min(choices.length, max) : 1,
    options: choices.map(({ id, title }) => ({
      value: id,
      label: cut(title, 100),
      default: picked.includes(id),
    })),
  };
}

export function modalFor(action: Action, draft: Draft): APIModalInteractionResponseCallbackData {
  const { id, title, description = '' } = action;
  const about = { type: ComponentType.TextDisplay, content: cut(plain(description), MOST_CHARS) } as const;
  const fields = toAsk(action, draft).map((need): APILabelComponent => ({
    type: ComponentType.Label,
    label: cut(need.title, 45),
    ...(need.title.length > 45 && { description: cut(need.title, 100) }),
    component: inputFor(need, draft.values[need.path]),
  }));
  const components = [...(description && draft.asked.length === 0 ? [about] : []), ...fields];
  return { custom_id: `form ${id}`, title: cut(title, 45), components: components.slice(0, IN_A_MODAL) };
}

/** A modal can't open another, so this message stands between two. `left` is what the next would ask. */
export function draftMessage(text: string, id: string, draft: Draft, left: readonly Need[]): Message {
  const json = JSON.stringify(draft).replaceAll('`', '\\u0060');
  if (json.length > LONGEST_DRAFT)
    return {
      content: cut(`${text}\nThat is too much text to keep. Start again.`, MOST_CHARS),
      embeds: [],
      components: [],
    };
  const mustGoOn = left.some(isDue) || draft.asked.length === 0;
  const more = button(
    `ask ${id}`,
    mustGoOn ? 'Go on' : `More: ${left.map(({ title }) => title).join(', ')}`,
    mustGoOn,
  );
  return {
    content: cut(text, MOST_CHARS),
    embeds: [{ title: 'So far', description: `\`\`\`json\n${json}\n\`\`\`` }],
    components: [row(mustGoOn ? [more] : [button(`send ${id}`, 'Send', true), more])],
  };
}
