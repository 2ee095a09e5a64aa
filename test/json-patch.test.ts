import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch } from '../src/client/json-patch.js';
import { patchBetween, patched } from '../machines/core/json-patch.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const withIds = (ids: string) => [...ids].map((id) => ({ id }));

const { fields } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, 'a', 'b', null, undefined),
    tie('list'),
    tie('fields'),
  ),
  list: fc.array(tie('value'), { maxLength: 6 }),
  fields: fc.dictionary(
    fc.constantFrom('id', '', '0', 'a/b', '~1', 'constructor', '__proto__'),
    tie('value'),
  ),
}));

it('turns any JSON into any other, and has nothing to say of a copy', () => {
  const holds = fc.property(fields, fields, (before, after) => {
    const document = asJson(before);
    applyPatch(document, asJson(patchBetween(before, after)));
    expect(new Map(Object.entries(document))).toEqual(new Map(Object.entries(asJson(after))));
    const untouched = asJson(before);
    expect(JSON.stringify(patched(untouched, asJson(patchBetween(before, after))))).toBe(
      JSON.stringify(document),
    );
    expect(JSON.stringify(untouched)).toBe(JSON.stringify(before));
    expect(patchBetween(after, asJson(after))).toEqual([]);
  });
  fc.assert(holds, { seed: 15, numRuns: 1000 });
});

it('writes paths as RFC 6901 does', () => {
  expect(patchBetween({ 'a/b': 1, 'm~n': [1] }, { 'a/b': 2, 'm~n': [], '': 0 })).toEqual([
    { op: 'add', path: '/', value: 0 },
    { op: 'replace', path: '/a~1b', value: 2 },
    { op: 'remove', path: '/m~0n/0' },
  ]);
});

it.each([
  ['xabcd', ['add /0']],
  ['acd', ['remove /1']],
  ['bcda', ['remove /0', 'add /3']],
  ['dabc', ['add /0', 'remove /4']],
])('sends only the items that differ, from abcd to %s', (ids, operations) => {
  const patch = patchBetween(withIds('abcd'), withIds(ids));
  expect(patch.map(({ op, path }) => `${op} ${path}`)).toEqual(operations);
});

it('does not look inside a part that both share', () => {
  const sheet = new Proxy({}, { ownKeys: () => expect.unreachable() });
  expect(patchBetween({ sheet, day: 1 }, { sheet, day: 2 })).toEqual([
    { op: 'replace', path: '/day', value: 2 },
  ]);
});

it.each(['/gone/x', '/list/2', '/list/-1', '/list/length', '/day/x', '/constructor'])(
  'refuses to replace %s, which is not there',
  (path) => {
    const patch = [{ op: 'replace' as const, path, value: 0 }];
    expect(() => patched({ list: [1, 2], day: 1 }, patch)).toThrow('nothing to replace');
  },
);
