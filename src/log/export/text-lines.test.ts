import { describe, expect, it } from 'vitest';
import { type Bytes, MAX_LINE_LENGTH, textLines } from './text-lines.js';

async function read(bytes: Bytes) {
  const lines = [];
  for await (const line of textLines(bytes)) lines.push(line);
  return lines;
}

describe('the lines of a text', () => {
  it.each(['utf8', 'utf16le'] as const)('are the same wherever the chunks of %s end', async (encoding) => {
    const bytes = Buffer.from('\uFEFFTür\r\n\r\n🎲\rend', encoding);
    for (let cut = 0; cut <= bytes.length; cut++) {
      expect(await read([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual([
        { line: 1, text: 'Tür' },
        { line: 3, text: '🎲' },
        { line: 4, text: 'end' },
      ]);
    }
  });

  it('do not grow without end', async () => {
    const quarter = Buffer.alloc(MAX_LINE_LENGTH / 4, 'x');
    await expect(read([Buffer.from('a\n'), ...Array(5).fill(quarter)])).rejects.toThrow(
      /^line 2: .*(at most|more memory)/,
    );
  });
});
