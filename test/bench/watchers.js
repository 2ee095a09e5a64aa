// Tables with five clients each. A step ends when all five have seen it, so that no two steps share an update.
import { EventEmitter, once } from 'node:events';
import { TransformStream } from 'node:stream/web';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './peers/boardgame-game.js';
import { built } from './servers.js';
import { openTable } from './table.js';
import { watchedTable } from './watched-table.js';

const { Tablelog } = await import(built('src/client/index.js'));

/** Gives a wait until each of the clients passes a test, and a way to stop listening to them. */
function watch(clients) {
  const news = new EventEmitter();
  const stops = clients.map((client) => client.subscribe(() => news.emit('change')));
  return {
    async untilAll(test) {
      while (!clients.every(test)) await once(news, 'change');
    },
    leave: () => stops.forEach((stop) => stop()),
  };
}

/** Each seat is on `live()`. `bytes` counts what they have received. */
export async function openWatched(server) {
  const table = await openTable(server, watchedTable());

  async function countingFetch(...request) {
    const response = await fetch(...request);
    const counter = new TransformStream({
      transform(chunk, onward) {
        watched.bytes += chunk.length;
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  }
  const tablelog = new Tablelog({ url: server.url, fetch: countingFetch });
  const views = [...new Set(Object.values(table.tokens))].map((token) =>
    tablelog.campaign({ id: table.id, token }).live(),
  );

  function hasCaughtUp(live) {
    const { error, table: seen } = live.current();
    if (error) throw error;
    return seen?.seq >= table.seq;
  }
  const { untilAll, leave } = watch(views);
  const watched = {
    bytes: 0,
    leave,
    state: () => views[0].current().table.state,
    async step() {
      await table.step();
      await untilAll(hasCaughtUp);
    },
  };
  await untilAll(hasCaughtUp);
  return watched;
}

/** A boardgame.io match that holds this state. */
export async function openMatch(peer, state) {
  const { matchID } = await peer.post(`/games/${game.name}/create`, 'none', {
    numPlayers: 5,
    setupData: state,
  });
  const multiplayer = SocketIO({ server: peer.url, socketOpts: { transports: ['websocket'] } });
  const clients = [...'01234'].map((playerID) =>
    Client({ game, multiplayer, matchID, playerID, debug: false }),
  );
  const { untilAll } = watch(clients);
  for (const client of clients) client.start();

  const characters = Object.keys(state.characters);
  let moves = 0;
  const hasCaughtUp = (client) => client.getState()?._stateID === moves;
  await untilAll(hasCaughtUp);
  return {
    async step() {
      clients[moves % clients.length].moves.wound(characters[moves++ % characters.length]);
      await untilAll(hasCaughtUp);
    },
    leave: () => clients.forEach((client) => client.stop()),
  };
}
