import { expect } from 'vitest';

export const ADMIN_KEY = 'the-admin-key-of-the-tests';

type HeaderMap = Record<string, string>;

/** Calls the routes under one URL with one token. */
export class Api {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  /** A body of text or bytes is sent as it is, and any other as JSON. */
  async request(method: string, path: string, body?: unknown, headers: HeaderMap = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.match(/[/+]json/);
    return { status: response.status, headers: response.headers, text, body: !!isJson && JSON.parse(text) };
  }

  get(path: string, headers?: HeaderMap) {
    return this.request('GET', path, undefined, headers);
  }

  post(path: string, body: unknown, headers?: HeaderMap) {
    return this.request('POST', path, body, headers);
  }
}

export type Reply = Awaited<ReturnType<Api['request']>>;

/** One seat of one campaign. */
export class SeatApi extends Api {
  constructor(
    readonly server: string,
    readonly campaign: string,
    token: string,
    readonly id?: string,
  ) {
    super(`${server}/v1/campaigns/${campaign}`, token);
  }

  /** The same seat, through another instance. */
  via({ url }: { url: string }) {
    return new SeatApi(url, this.campaign, this.token!, this.id);
  }

  send(command: unknown, headers?: HeaderMap) {
    return this.post('/commands', command, headers);
  }

  /** Sends a command that must be accepted. */
  async do(command: unknown, headers?: HeaderMap) {
    return bodyOf(await this.send(command, headers));
  }

  async read(path: string, headers?: HeaderMap) {
    return bodyOf(await this.get(path, headers));
  }

  async seq(): Promise<number> {
    return (await this.read('/state')).seq;
  }

  async events() {
    return (await this.read('/events?limit=1000')).events;
  }

  async seat(role: string, ...characters: string[]) {
    const { id, token } = bodyOf(await this.post('/seats', { name: role, role, characters }), 201);
    return new SeatApi(this.server, this.campaign, token, id);
  }

  /** Adds a character, and gives the seat of its player. */
  async player(id: string) {
    const attributes = { mental: 1, calculation: 2, finesse: 2, willpower: 1, memory: 1 };
    await this.do({ type: 'character.add', id, name: id, glyphs: ['faden', 'stoss'], attributes });
    return this.seat('player', id);
  }
}

/** Gives the GM's seat. */
export async function newCampaign({ url }: { url: string }, options: object = {}) {
  const reply = await new Api(url, ADMIN_KEY).post('/v1/campaigns', { name: 'The academy gate', ...options });
  const { id, token } = bodyOf(reply, 201);
  return new SeatApi(url, id, token);
}

export function note(text: string, secret?: boolean) {
  return { type: 'note.add', text, secret };
}

export function declareSpell(character: string, flow: string) {
  const declaration = {
    intent: 'Pin the gate shut',
    school: 'projection',
    glyphs: ['faden', 'stoss'],
    scale: { effect: 'minor', range: 'near', area: 'single', duration: 'brief' },
    tags: ['restraining'],
  };
  return {
    type: 'move.declare',
    flow,
    character,
    move: 'shape-the-matrix',
    attribute: 'finesse',
    declaration,
  };
}

export function expectProblem(reply: Reply, status: number, code: string, detail: string | RegExp = /./) {
  expect({ status: reply.status, body: reply.body }).toMatchObject({ status, body: { status, code } });
  expect(reply.headers.get('content-type')).toContain('application/problem+json');
  expect(reply.body.detail).toMatch(detail);
}

function bodyOf(reply: Reply, status = 200) {
  expect(reply.status, reply.text).toBe(status);
  return reply.body;
}
