import { afterEach, describe, expect, it, vi } from 'vitest';
import { folded, freshId, nearest, sameWords, whatWouldWork } from './words.js';

it.each([
  ['wonud', ['bond', 'wound'], 'wound'],
  ['svh', ['svg', 'dot'], 'svg'],
  ['png', ['svg', 'dot'], undefined],
  ['force', ['force-your-way', 'forge'], 'force-your-way'],
])('takes %s, among %j, for %s', (typed, known, meant) => {
  expect(nearest(typed, known)).toBe(meant);
});

it('names no more than the start of a long word that would work', () => {
  const long = 'a'.repeat(20_000);
  expect(whatWouldWork('zzz', [long])).toBe(`Use one of: ${'a'.repeat(200)}….`);
  expect(whatWouldWork('aaa', [long])).toBe(`Did you mean "${'a'.repeat(200)}…"?`);
});

describe('folding', () => {
  afterEach(() => void vi.restoreAllMocks());

  /** A mark with a combining class trades places with one of the lowest class, or one of the highest. */
  const isSorted = (mark: string) =>
    [`${mark}\u0334`, `\u0345${mark}`].some((pair) => pair.normalize('NFD') !== pair);

  /** The longest run of marks that `normalize` is given to sort. */
  function longestRunIn(deed: () => unknown): number {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    deed();
    const texts = normalize.mock.contexts.map(String);
    normalize.mockRestore();
    let [run, longest] = [0, 0];
    for (const letter of texts.join(' '))
      for (const part of letter.normalize('NFKD'))
        longest = Math.max(longest, (run = isSorted(part) ? run + 1 : 0));
    return longest;
  }

  it('sorts only short runs, of whichever characters become marks', () => {
    const marks: string[] = [];
    for (let point = 0; point < 0x20000; point++) {
      const [first] = String.fromCodePoint(point).normalize('NFKD');
      if (isSorted(first!)) marks.push(String.fromCodePoint(point));
    }
    expect(marks).toContain('\uFF9E');
    const text = `a${marks.map((mark) => mark.repeat(70)).join('')}`;
    // Some characters become two marks.
    expect(longestRunIn(() => folded(text))).toBe(60);
    expect(longestRunIn(() => freshId(text, 'none', () => false))).toBe(60);
  });

  it.each([
    ['Stoß', 'stoss'],
    ['ΟΔΟΣ', 'οδος'],
    ['Vie\u0302\u0323t', 'việt'],
    ['ｶﾞﾗｽ', 'ガラス'],
    ['\u1112\u1161\u11AB', '한'],
    ['बड़ी क्षत्रिय', 'बड़ी क्षत्रिय'.normalize('NFC')],
    ['שָׁלוֹם', 'שָׁלוֹם'.normalize('NFC')],
    [`x${'\u0301\u0323'.repeat(15)}`, `x${'\u0323'.repeat(15)}${'\u0301'.repeat(15)}`],
  ])('gives for %s the form %s', (text, form) => {
    expect(folded(text)).toBe(form);
  });

  it('still tells long runs apart', () => {
    const run = '\u0301\u0323'.repeat(9_000);
    expect(sameWords(`X${run}`, `x${run}`)).toBe(true);
    expect(sameWords(`x${run}`, `x${run}\u0301`)).toBe(false);
  });
});
