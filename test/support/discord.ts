import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect } from 'vitest';
import { z } from 'zod';

// Discord's documented limits. An unknown key is refused too, which Discord would only ignore.
const upTo = (most: number) => z.string().min(1).max(most);
const distinct = (texts: unknown[]) => new Set(texts).size === texts.length;
const option = z.strictObject({
  label: upTo(100),
  value: upTo(100),
  description: upTo(100).optional(),
  default: z.boolean().optional(),
});
const select = z
  .strictObject({
    type: z.literal(3),
    custom_id: upTo(100),
    placeholder: upTo(150).optional(),
    options: z.array(option).min(1).max(25),
    required: z.boolean().optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)))
  .refine(
    ({ options, max_values = 1 }) =>
      max_values <= options.length && options.filter((one) => one.default).length <= max_values,
  );
const button = z.strictObject({
  type: z.literal(2),
  custom_id: upTo(100),
  label: upTo(80),
  style: z.literal([1, 2]),
});
const row = z.strictObject({
  type: z.literal(1),
  components: z.union([z.array(button).min(1).max(5), z.tuple([select])]),
});
const message = z.strictObject({
  content: upTo(2000).regex(/\S/),
  embeds: z
    .array(z.strictObject({ title: upTo(256), description: upTo(4096) }))
    .max(10)
    .optional(),
  components: z
    .array(row)
    .max(5)
    .refine((rows) => distinct(rows.flatMap(({ components }) => components.map((one) => one.custom_id))))
    .optional(),
  allowed_mentions: z.union([
    z.strictObject({ parse: z.tuple([]) }),
    z.strictObject({ users: z.array(z.string()).max(100) }),
  ]),
  flags: z.literal(64).optional(),
  nonce: upTo(25).optional(),
  enforce_nonce: z.literal(true).optional(),
});
const textInput = z.strictObject({
  type: z.literal(4),
  custom_id: upTo(100),
  style: z.literal([1, 2]),
  required: z.boolean(),
  placeholder: z.string().max(100),
  value: upTo(4000).optional(),
});
const label = z.strictObject({
  type: z.literal(18),
  label: upTo(45),
  description: upTo(100).optional(),
  component: z.union([textInput, select]),
});
const textDisplay = z.strictObject({ type: z.literal(10), content: upTo(4000) });
const answerSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(1) }),
  z.strictObject({ type: z.literal([4, 7]), data: message }),
  z.strictObject({ type: z.literal(5), data: z.strictObject({ flags: z.literal(64) }) }),
  z.strictObject({
    type: z.literal(9),
    data: z.strictObject({
      custom_id: upTo(100),
      title: upTo(45),
      components: z
        .array(z.union([label, textDisplay]))
        .min(1)
        .max(5),
    }),
  }),
]);
const named = { name: z.string().regex(/^[a-z]{1,32}$/), description: upTo(100) };
const commandsSchema = z.array(
  z.strictObject({
    ...named,
    options: z
      .array(z.strictObject({ ...named, type: z.int(), required: z.boolean().optional() }))
      .optional(),
  }),
);

type Any = ReturnType<typeof JSON.parse>;

/** Stands in for Discord on loopback: its REST API, and the signed interactions of its users. */
export async function discordStandIn() {
  const keys = generateKeyPairSync('ed25519');
  const settings = {
    id: '100',
    token: 'the-bots-token',
    publicKey: Buffer.from(keys.publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex'),
  };
  const state = {
    commands: [] as Any[],
    posted: [] as Any[],
    edits: new Map<string, Any>(),
    faults: [] as unknown[],
    failNext: 0,
    closedTo: '',
  };

  function rest(route: string, body: Any, authorization?: string): [number, object] {
    const [, edited] = /^PATCH \/v10\/webhooks\/100\/(\w+)\/messages\/(@|%40)original$/.exec(route) ?? [];
    if (edited) return [200, state.edits.set(edited, message.parse(body))];
    expect(authorization).toBe(`Bot ${settings.token}`);
    if (route === 'PUT /v10/applications/100/commands')
      return [200, (state.commands = commandsSchema.parse(body))];
    if (route === 'POST /v10/users/@me/channels') return [200, { id: `9${body.recipient_id}` }];
    const [, channel] = /^POST \/v10\/channels\/(\d+)\/messages$/.exec(route)!;
    if (channel === `9${state.closedTo}`)
      return [403, { code: 50007, message: 'Cannot send messages to this user' }];
    const isRepeat = body.enforce_nonce && state.posted.some(({ nonce }) => nonce === body.nonce);
    if (!isRepeat) state.posted.push({ channel, ...message.parse(body) });
    // It has taken the message, and says that it failed.
    return state.failNext-- > 0 ? [502, {}] : [200, {}];
  }
  const server = createServer(async (request, response) => {
    try {
      const [status, reply] = rest(
        `${request.method} ${request.url}`,
        await json(request),
        request.headers.authorization,
      );
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    } catch (error) {
      state.faults.push(error);
      response.writeHead(400).end();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function deliver(
    bot: string,
    interaction: object,
    { seconds = Math.floor(Date.now() / 1000), key = keys.privateKey } = {},
  ) {
    const body = JSON.stringify(interaction);
    const signature = sign(null, Buffer.from(seconds + body), key).toString('hex');
    return fetch(`${bot}/discord`, {
      method: 'POST',
      body,
      headers: { 'x-signature-ed25519': signature, 'x-signature-timestamp': String(seconds) },
    });
  }

  let interactions = 0;
  /** Someone in a channel. `seen` is the private message or the modal before them. Each interaction is delivered twice. */
  function userIn(bot: string, channel: string, id: string, username: string) {
    const user = { id, seen: undefined as Any, modal: undefined as Any, run, press, submit };
    async function interact(type: number, data: object, on?: object) {
      const token = `t${++interactions}`;
      const interaction = {
        id: `${channel}${interactions}`,
        application_id: '100',
        token,
        type,
        data,
        message: on && { embeds: [], ...on },
        channel: { id: channel, name: 'the-gate' },
        member: { user: { id, username } },
      };
      const answers = [];
      for (let times = 0; times < 2; times++) {
        const response = await deliver(bot, interaction);
        expect(response.status).toBe(200);
        const answer: Any = answerSchema.parse(await response.json());
        expect(answer.type === 9 && type === 5, 'a modal cannot open another').toBe(false);
        expect(answer.type === 7 && !on, 'there is no message to update').toBe(false);
        if (answer.type === 5)
          await expect.poll(() => state.edits.has(token), { timeout: 30_000 }).toBe(true);
        answers.push(
          answer.type === 5 ? { type: 4, data: { ...state.edits.get(token), flags: 64 } } : answer,
        );
        state.edits.delete(token);
      }
      const [answer, again] = answers;
      expect(again.data.content).toBe(answer.data.content);
      user.modal = answer.type === 9 ? { ...answer.data, on } : undefined;
      if (!user.modal) user.seen = { ...answer.data, ...(answer.type === 7 && { flags: 64 }) };
      return user.seen;
    }
    function run(name: string, given: Record<string, string> = {}) {
      const { options = [] } = state.commands.find((command) => command.name === name);
      expect(options.map((one) => one.name)).toEqual(expect.arrayContaining(Object.keys(given)));
      return interact(2, {
        name,
        type: 1,
        options: Object.entries(given).map(([key, value]) => ({ name: key, value })),
      });
    }
    /** Presses the button, or picks the entry of a menu, that has these words. By default, the main button. */
    function press(words?: RegExp, on = user.seen) {
      for (const part of on.components.flatMap(({ components }) => components)) {
        const picked = words && part.options?.find((one) => words.test(one.label));
        if (picked) return interact(3, { custom_id: part.custom_id, values: [picked.value] }, on);
        if (part.label && (words ? words.test(part.label) : part.style === 1))
          return interact(3, { custom_id: part.custom_id }, on);
      }
      throw new Error(`Nothing to press for ${words} in ${JSON.stringify(on)}`);
    }
    /** Fills the open modal in by its labels, less any brackets. The rest is left as it is, or given the first thing that will do. */
    function submit(given: Record<string, string | string[]> = {}) {
      const components = user.modal.components
        .filter(({ type }) => type === 18)
        .map(({ label: title, component: { type, custom_id, required, value, options, min_values } }) => {
          const typed = given[title.replace(/ \(.*/, '')];
          if (!options)
            return {
              type: 18,
              component: { type, custom_id, value: typed ?? value ?? (required ? 'So it goes' : '') },
            };
          const picks = options.filter((one) => (typed ? [typed].flat().includes(one.label) : one.default));
          return {
            type: 18,
            component: {
              type,
              custom_id,
              values: (picks.length === 0 && required ? options.slice(0, min_values) : picks).map(
                (one) => one.value,
              ),
            },
          };
        });
      return interact(5, { custom_id: user.modal.custom_id, components }, user.modal.on);
    }
    return user;
  }

  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    settings: { ...settings, api },
    state,
    deliver,
    userIn,
    close: () => server.close().closeAllConnections(),
  };
}
