// boardgame.io's own server. It keeps its matches in Postgres if it is given a database, and otherwise in memory.
import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './boardgame-game.js';

const { DATABASE_URL } = process.env;
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false }) : undefined;
const { appServer } = await Server({ games: [game], db, origins: false }).run({
  port: { host: '127.0.0.1', port: 0 },
});
console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}` }));
