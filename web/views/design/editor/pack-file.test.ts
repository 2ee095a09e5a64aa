import { expect, it } from 'vitest';
import { textOf } from './pack-file';

const read = (bytes: Buffer) => textOf(new File([bytes], 'night.yaml'));

it.each(['', '\uFEFF'])('reads UTF-8 and UTF-16, with a byte order mark or without (%#)', async (mark) => {
  const text = `${mark}id: é\r\nversion: 1`;
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ])
    expect(await read(bytes)).toBe('id: é\nversion: 1');
});

it('refuses what is not text, or is too large', async () => {
  await expect(read(Buffer.from([0x89, 0x50, 0x4e, 0x47]))).rejects.toThrow('night.yaml is not text');
  await expect(read(Buffer.alloc(256 * 1024 + 1, 'a'))).rejects.toThrow('at most 256 KB');
});
