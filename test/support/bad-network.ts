import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { Luck } from '../random/luck.js';

/** A relay on loopback that cuts connections at random bytes. Its address outlives the server behind it. */
export async function badNetwork(server: string, seed: number, percent: number) {
  const luck = new Luck(seed);
  const faults = { requestsCut: 0, repliesToAppliedCommandsCut: 0, streamsCut: 0, serverAway: 0 };
  const sockets = new Set<Socket>();
  let port = Number(new URL(server).port);

  const relay = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    let requestLine = '';
    for (const [socket, other] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(socket);
      socket.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ECONNREFUSED') faults.serverAway++;
      });
      socket.on('close', () => {
        sockets.delete(socket);
        other.end();
      });
    }

    /** Says whether it cut the connection, partway through this chunk. */
    function pass(chunk: Buffer, from: Socket, to: Socket) {
      if (!luck.percent(percent)) return void to.write(chunk);
      to.end(chunk.subarray(0, luck.below(chunk.length)));
      from.destroy();
      return true;
    }

    client.on('data', (chunk) => {
      requestLine = /^(GET|POST) \S+/.exec(chunk.toString())?.[0] ?? requestLine;
      if (pass(chunk, client, upstream)) faults.requestsCut++;
    });
    upstream.on('data', (chunk) => {
      if (!pass(chunk, upstream, client)) return;
      if (requestLine.includes('/stream')) faults.streamsCut++;
      if (requestLine.endsWith('/commands') && chunk.includes('HTTP/1.1 200'))
        faults.repliesToAppliedCommandsCut++;
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    sockets.forEach((socket) => socket.destroy());
  });

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    faults,
    leadTo: (url: string) => void (port = Number(new URL(url).port)),
  };
}
