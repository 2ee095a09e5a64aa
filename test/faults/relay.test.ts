import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { Relay } from './support/relay.js';

function message(type: string, body: string) {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`, 'latin1');
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

it('cuts at a commit whose reply has a notification right behind it', async () => {
  const reply = [message('C', 'COMMIT\0'), message('Z', 'I'), message('A', '\0\0\0\0tablelog\0\0')];
  const postgres = createServer((socket) => socket.once('data', () => socket.end(Buffer.concat(reply))));
  await once(postgres.listen(0, '127.0.0.1'), 'listening');
  const relay = new Relay();
  onTestFinished(() => {
    relay.close();
    postgres.close();
  });
  await relay.start((postgres.address() as AddressInfo).port);

  relay.trap = 'append';
  const client = connect(relay.port, '127.0.0.1').resume();
  client.write('command.accepted');
  await once(client, 'close');
  expect(client.bytesRead).toBe(0);
  expect(relay.trap).toBeUndefined();
});
