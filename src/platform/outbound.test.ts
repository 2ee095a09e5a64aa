import { expect, it } from 'vitest';
import { isPublic, Outbound, PrivateAddress } from './outbound.js';

// Nothing here connects or asks DNS: the addresses are only judged.

it.each([
  ...[
    '127.0.0.1',
    '127.9.9.9',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '172.31.255.255',
    '192.168.1.1',
    '169.254.169.254',
  ],
  ...['100.64.0.1', '198.18.0.1', '192.0.0.1', '224.0.0.1', '255.255.255.255'],
  ...[
    '::',
    '::1',
    'fe80::1',
    'fd00::1',
    'ff02::1',
    '::ffff:10.0.0.1',
    '::ffff:7f00:1',
    '::7f00:1',
    '64:ff9b::a00:1',
    '2002:a00:1::1',
  ],
])('takes %s for no public address', (address) => expect(isPublic(address)).toBe(false));

it.each(['1.1.1.1', '172.32.0.1', '100.128.0.1', '2606:4700::1', '::ffff:1.1.1.1'])(
  'takes %s for a public one',
  (address) => expect(isPublic(address)).toBe(true),
);

const judged = (url: string, allowed: string[] = [], addresses = ['1.1.1.1', '10.0.0.1']) =>
  new Outbound(allowed, async () => addresses.map((address) => ({ address, family: 4 }))).addressesOf(
    new URL(url),
  );

it.each([
  'http://2130706433',
  'http://0x7f.1',
  'http://127.1:80',
  'http://[::1]',
  'http://one.test@10.0.0.1',
  'https://half-private.test',
])('refuses %s', (url) => expect(judged(url)).rejects.toThrow(PrivateAddress));

it('lets through a host that is listed, on the port that is listed, and not its address under another name', async () => {
  await expect(judged('http://bot.test:8080', ['bot.test'])).resolves.toHaveLength(2);
  await expect(judged('https://bot.test', ['bot.test:443'])).resolves.toHaveLength(2);
  await expect(judged('http://[::1]:9', ['::1'])).resolves.toHaveLength(1);
  await expect(judged('http://bot.test:5432', ['bot.test:8080'])).rejects.toThrow(PrivateAddress);
  await expect(judged('http://other.test', ['10.0.0.1'])).rejects.toThrow(PrivateAddress);
});
