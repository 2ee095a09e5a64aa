import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canonicalJson, digestOf } from './chain.js';
import { newSalt } from './salt.js';

it('writes JSON as the reference library of RFC 8785 does', () => {
  const keys = fc.oneof(fc.nat(200).map(String), fc.string({ unit: 'binary' }), fc.constant('toJSON'));
  const values = fc.option(fc.jsonValue({ stringUnit: 'binary' }), { nil: undefined });
  // Past 200 keys the library sorts in another way.
  const wide = Object.fromEntries(
    Array.from({ length: 300 }, (_, index) => [`${index % 2 ? 'é' : ''}${index}`, 1e21]),
  );
  fc.assert(
    fc.property(fc.dictionary(keys, values), (value) => canonicalJson(value) === canonicalize(value)),
    { seed: 8785, numRuns: 2000, examples: [[wide], [{ '\u{1F600}': -0, '\uFB33': '\u007F\u2028\u001F' }]] },
  );
});

it.each([0, 5400, 5500, 20_000, 1])(
  'hashes the salt and all of an event with %i wide characters',
  (length) => {
    const [salt, event] = [newSalt(), { data: '語'.repeat(length) }];
    const digest = createHash('sha256').update(salt, 'hex').update(JSON.stringify(event)).digest('hex');
    expect(digestOf(salt, event)).toBe(digest);
  },
);

it('gives each event a salt of its own, past the end of one supply', () => {
  const salts = Array.from({ length: 1000 }, newSalt);
  expect(new Set(salts.filter((salt) => /^[0-9a-f]{32}$/.test(salt))).size).toBe(1000);
});
