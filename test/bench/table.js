// One table's play, as a GM and a player send it: a basic move, a spell and a round of a fight, over and over.
import { randomUUID } from 'node:crypto';

export const flow = 'f';

const SPELL = {
  intent: 'Pane of still air',
  school: 'ward',
  glyphs: ['wacht', 'kreis'],
  scale: { effect: 'minor', range: 'self', area: 'single', duration: 'brief' },
};

/** The server rolls, so what follows a roll is read from the reply. */
export function* finishMove(reply, picks) {
  let band;
  for (;;) {
    band ??= reply.events.find((event) => event.type === 'move.rolled')?.data.band;
    const { type, for: who } = reply.waiting.find((wait) => wait.flow === flow) ?? {};
    if (!type) return;
    const fields = {
      'move.check': { stable: true },
      'move.offer': { options: ['channel-strain', 'resonant-echo'] },
      'move.choose': { options: [picks[band]] },
      'move.narrate': { text: 'It goes badly, and someone has heard.' },
    }[type];
    reply = yield [who, { type, flow, ...fields }];
  }
}

function* fight() {
  const step = (name, fields) => ({ type: `combat.${name}`, flow, ...fields });
  const effects = [{ type: 'damage', amount: 1 }];
  yield ['gm', step('start', { combatants: ['ada', 'brute'] })];
  yield ['ada', step('declare', { intent: 'cut', character: 'ada', text: 'Cut low', targets: ['brute'] })];
  const swing = {
    intent: 'swing',
    character: 'brute',
    text: 'Swing',
    targets: ['ada'],
    complexity: 1,
    effects,
  };
  yield ['gm', step('declare', { ...swing, advance: true })];
  yield ['gm', step('assess', { intent: 'cut', complexity: 1, effects })];
  yield ['ada', step('commit', { intent: 'cut' })];
  yield ['gm', step('advance')];
  const sides = ['cut', 'swing'].map((intent) => ({ intent, attribute: 'physical' }));
  const { events, waiting } = yield ['gm', step('clash', { sides })];
  const tied = waiting.some(({ type }) => type === 'combat.breakTie');
  const order = tied ? ['cut', 'swing'] : events.find(({ type }) => type === 'combat.clashed').data.order;
  if (tied) yield ['gm', step('breakTie', { order })];
  yield ['gm', step('resolve', { intents: order.map((intent) => ({ intent })), advance: true })];
  yield ['gm', step('end')];
}

/** Gives `[who, command]`, and takes the reply. */
function* play() {
  const declare = { type: 'move.declare', flow, character: 'ada' };
  const cast = { ...declare, move: 'shape-the-matrix', attribute: 'finesse' };
  for (let scene = 1; ; scene++) {
    yield* finishMove(yield ['ada', { ...declare, move: 'force-your-way' }], { mixed: 'exposed' });
    yield* finishMove(yield ['ada', { ...cast, declaration: SPELL }], {
      strong: 'forward',
      mixed: 'channel-strain',
    });
    yield* fight();
    yield ['gm', { type: 'character.rest', characters: ['ada', 'brute'], wounds: 9 }];
    yield ['gm', { type: scene % 10 === 0 ? 'session.end' : 'scene.end' }];
  }
}

const attributes = { physical: 1, finesse: 2 };

/** A script has the commands that set its table up, each player's characters, and its play. */
const DUEL = {
  setup: [
    { type: 'character.add', id: 'ada', name: 'Ada', attributes },
    { type: 'character.add', id: 'brute', name: 'Brute', side: 'opposition', attributes },
  ],
  players: [['ada']],
  play,
};

/** A campaign with its cast and its seats, on a server that answers as Tablelog does. */
export async function openTable(server, { setup, players, play } = DUEL) {
  const { id, token } = await server.post('/v1/campaigns', server.adminKey, { name: 'Benchmark' });
  const path = `/v1/campaigns/${id}`;
  const tokens = { gm: token };
  const table = { id, path, tokens, seq: 0, step, playUntil };

  async function send(who, command) {
    const reply = await server.post(`${path}/commands`, tokens[who], command, {
      'idempotency-key': randomUUID(),
    });
    table.seq = reply.seq;
    return reply;
  }

  for (const command of setup) await send('gm', command);
  for (const characters of players) {
    const seat = await server.post(`${path}/seats`, token, { name: 'Player', role: 'player', characters });
    for (const character of characters) tokens[character] = seat.token;
  }

  const script = play();
  let reply;
  async function step() {
    reply = await send(...script.next(reply).value);
  }
  /** Gives the number of commands that it took. */
  async function playUntil(isDone) {
    let commands = 0;
    for (; !isDone(table); commands++) await step();
    return commands;
  }
  return table;
}

export const openTables = (server, count) =>
  Promise.all(Array.from({ length: count }, () => openTable(server)));
