import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Each append has such an event among its parameters. */
const APPEND = 'command.accepted';
/** A change of seats gets this far only if it has won its seq. One that has not commits nothing, and tries again. */
const SEAT_CHANGE = 'DELETE FROM "tokens"';
const COMMIT = Buffer.from('Q\0\0\0\x0bCOMMIT\0', 'latin1');

/**
 * `append` and `transaction` lose the reply to a statement or a COMMIT that has committed.
 * `stranded` loses the COMMIT itself, and leaves Postgres believing that its client is still there.
 */
export type Trap = 'append' | 'transaction' | 'stranded';

/** Stands in front of Postgres, on loopback, and reads enough of its protocol to cut at a commit. */
export class Relay {
  port = 0;
  /** It springs once, and is then unset. */
  trap?: Trap;
  /** Bytes that were sent into a hang. */
  swallowed = 0;
  private hung = false;
  private readonly sockets = new Set<Socket>();
  private readonly deaf = new WeakSet<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => this.accept(client));
  private serverPort = 0;

  async start(serverPort: number) {
    this.serverPort = serverPort;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  /** Accepts, and says nothing. As after a failover, these connections never speak again. */
  hang() {
    this.hung = true;
    for (const socket of this.sockets) this.deaf.add(socket);
  }

  /** With `reset`, the silent connections are told that they are dead. */
  resume({ reset }: { reset: boolean }) {
    this.hung = false;
    if (reset) for (const socket of this.sockets) if (this.deaf.has(socket)) socket.destroy();
  }

  close() {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private hold(socket: Socket) {
    this.sockets.add(socket);
    return socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
  }

  private accept(client: Socket) {
    this.hold(client);
    if (this.hung) {
      this.deaf.add(client.on('data', (chunk) => (this.swallowed += chunk.length)));
      return;
    }
    const server = this.hold(connect({ port: this.serverPort, host: '127.0.0.1', noDelay: true }));
    const reader = new MessageReader();
    let stranded = false;
    let changesSeats = false;
    let withheld: { trap: Trap; reply: Message[] } | undefined;

    client.on('close', () => stranded || server.destroy());
    server.on('close', () => this.deaf.has(client) || client.end());
    client.on('data', (chunk) => {
      if (this.deaf.has(client)) return void (this.swallowed += chunk.length);
      const { trap } = this;
      const commitsSeats = changesSeats && chunk.includes(COMMIT);
      changesSeats = chunk.includes(SEAT_CHANGE) || (changesSeats && !commitsSeats);
      const isAwaited = trap && (trap === 'append' ? chunk.includes(APPEND) : commitsSeats);
      if (isAwaited && trap === 'stranded') {
        stranded = true;
        return this.spring(client);
      }
      if (isAwaited) withheld ??= { trap, reply: [] };
      server.write(chunk);
    });
    server.on('data', (chunk) => {
      if (this.deaf.has(client)) return;
      const messages = reader.read(chunk);
      if (!withheld) return void client.write(bytesOf(messages));

      const { trap, reply } = withheld;
      reply.push(...messages);
      // A notification can follow ReadyForQuery in the same chunk, where a pooler shares a connection that listens.
      const end = reply.findIndex(({ type }) => type === 'Z');
      if (end < 0) return;
      withheld = undefined;
      if (trap === this.trap && hasCommitted(reply.slice(0, end + 1))) this.spring(client);
      else client.write(bytesOf(reply));
    });
  }

  private spring(client: Socket) {
    this.trap = undefined;
    client.destroy();
  }
}

interface Message {
  type: string;
  bytes: Buffer;
}

const bytesOf = (messages: Message[]) => Buffer.concat(messages.map(({ bytes }) => bytes));
const bodyOf = ({ bytes }: Message) => bytes.toString('latin1', 5);

/** CommandComplete with rows or a COMMIT, no ErrorResponse, and ReadyForQuery outside any transaction. */
function hasCommitted(reply: Message[]) {
  const tag = reply.findLast(({ type }) => type === 'C');
  const wrote = tag && /^COMMIT| [1-9]\d*$/.test(bodyOf(tag).slice(0, -1));
  return wrote && !reply.some(({ type }) => type === 'E') && bodyOf(reply.at(-1)!) === 'I';
}

/** A server's message is a type byte, and a length that counts itself and the body. */
class MessageReader {
  private rest = Buffer.alloc(0);

  read(chunk: Buffer) {
    const messages: Message[] = [];
    this.rest = Buffer.concat([this.rest, chunk]);
    while (this.rest.length >= 5 && this.rest.length > this.rest.readInt32BE(1)) {
      const bytes = this.rest.subarray(0, 1 + this.rest.readInt32BE(1));
      messages.push({ type: bytes.toString('latin1', 0, 1), bytes });
      this.rest = this.rest.subarray(bytes.length);
    }
    return messages;
  }
}
