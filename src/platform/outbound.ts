import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type TcpSocketConnectOpts } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Enough of a reply to find a chat's `retry_after` in. */
const KEPT_CHARS = 1000;

/** Whether the internet at large could reach it. Private, loopback, link-local and translated addresses are not. */
export function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export class PrivateAddress extends Error {
  constructor(host: string) {
    super(
      `${host} is a private or loopback address. The server's operator can allow it in TABLELOG_WEBHOOK_ALLOW.`,
    );
  }
}

export interface Answer {
  status: number;
  retryAfter?: string;
  /** The start of its body. */
  text: string;
}

type Resolve = (host: string) => Promise<LookupAddress[]>;

/** The server's way out to addresses that its users name. Nobody can send it into the network that it stands in. */
export class Outbound {
  constructor(
    /** Hosts that may be private, each with or without a port. */
    private readonly allowed: readonly string[] = [],
    private readonly resolve: Resolve = (host) => lookup(host, { all: true }),
  ) {}

  /** Throws `PrivateAddress` if any of the host's addresses is one. */
  async addressesOf({ hostname, port, protocol }: URL): Promise<LookupAddress[]> {
    const bare = hostname.replace(/^\[|\]$/g, '');
    const addresses = isIP(bare) ? [{ address: bare, family: isIP(bare) }] : await this.resolve(bare);
    const names = [bare, hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
    const isAllowed = names.some((name) => this.allowed.includes(name));
    if (!isAllowed && !addresses.every(({ address }) => isPublic(address)))
      throw new PrivateAddress(hostname);
    return addresses;
  }

  /** It connects only to the addresses that were judged, whatever DNS says next, and follows no redirect. */
  async post(url: URL, headers: Record<string, string>, body: string, signal: AbortSignal): Promise<Answer> {
    const addresses = await Promise.race([this.addressesOf(url), once(signal, 'abort').then(() => [])]);
    signal.throwIfAborted();
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      (url.protocol === 'https:' ? httpsRequest : httpRequest)(
        url,
        { method: 'POST', headers, signal, agent: false, ...pinnedTo(addresses) },
        resolve,
      )
        .on('error', reject)
        .end(body);
    });
    return {
      status: response.statusCode ?? 0,
      retryAfter: response.headers['retry-after'],
      text: await startOf(response),
    };
  }
}

function pinnedTo(addresses: LookupAddress[]): Pick<TcpSocketConnectOpts, 'lookup' | 'autoSelectFamily'> {
  return { autoSelectFamily: true, lookup: (_host, _options, found) => setImmediate(found, null, addresses) };
}

/** The status has come, so a body that breaks off changes nothing. */
async function startOf(response: IncomingMessage): Promise<string> {
  let text = '';
  try {
    for await (const chunk of response.setEncoding('utf8'))
      if ((text += String(chunk)).length >= KEPT_CHARS) break;
  } catch {
    return text;
  }
  return text.slice(0, KEPT_CHARS);
}
