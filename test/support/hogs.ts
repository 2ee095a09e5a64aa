import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import { ADMIN_KEY, Api, note, type SeatApi } from './api.js';

/** Each character takes six bytes of JSON, and the log holds the text twice. */
export const heavyNote = note('\u0001'.repeat(20_000));

export async function heldBytes({ url }: { url: string }) {
  const { text } = await new Api(url, ADMIN_KEY).get('/metrics');
  return Number(/^tablelog_held_bytes (\d+)$/m.exec(text)![1]);
}

/** A bare connection, open until the test ends. The server may cut it. */
function connectionOf({ url, token }: SeatApi) {
  const { hostname, port, pathname } = new URL(url);
  const socket = connect(Number(port), hostname).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const head = (method: string, path: string, more = '') =>
    `${method} ${pathname}${path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ${token}\r\n${more}\r\n`;
  return { socket, head };
}

/** Asks so many times on one connection, and reads no more than the first reply's start. */
export async function leftUnread(seat: SeatApi, path: string, count = 1) {
  const { socket, head } = connectionOf(seat);
  socket.write(head('GET', path).repeat(count));
  await new Promise((resolve) => socket.once('readable', resolve).once('close', resolve));
}

/** Sends all but the last byte of a body. */
export async function sentSlowly(seat: SeatApi, bytes: number, path = '/commands') {
  const { socket, head } = connectionOf(seat);
  socket.write(head('POST', path, `Content-Length: ${bytes + 1}\r\n`));
  await new Promise((resolve) => socket.write(Buffer.alloc(bytes, ' '), resolve));
  return socket.resume();
}
