import { expect, it } from 'vitest';
import { repeatedKey } from './repeated-key.js';

it.each([
  ['{"a":1,"a":2}', 'a'],
  ['{"a":{"b":[{}]}, "a" : 2}', 'a'],
  ['[{"x":{"text":1,"t\\u0065xt":2}}]', 'text'],
  ['{"":"\\\\","":2}', ''],
  ['{"a":{"a":"a"},"b":[{"a":1},{"a":1}]}', undefined],
  ['{"a":"\\",\\"a\\":{","b":"}"}', undefined],
])('finds in %s the repeated key %j', (json, key) => {
  expect(repeatedKey(json)).toBe(key);
});
