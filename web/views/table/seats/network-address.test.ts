import { expect, it } from 'vitest';
import { originOf } from './network-address';

const page = { protocol: 'http:', port: '4280' };

it.each([
  [' 192.168.1.20 ', 'http://192.168.1.20:4280'],
  ['192.168.1.20/24', 'http://192.168.1.20:4280'],
  ['192.168.1.20:80', 'http://192.168.1.20'],
  ['Laptop.local:8080/', 'http://laptop.local:8080'],
  ['[fd00::7]', 'http://[fd00::7]:4280'],
  ['https://table.example/campaigns', 'https://table.example'],
])('reads "%s" as %s', (typed, origin) => {
  expect(originOf(typed, page)).toBe(origin);
});

it.each(['', '192.168.1', '192.168.1.300', 'my laptop', 'localhost', '0.0.0.0', 'ftp://laptop'])(
  'finds no address for a phone in "%s"',
  (typed) => {
    expect(originOf(typed, page)).toBeUndefined();
  },
);
