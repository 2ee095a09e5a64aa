import { createReadStream } from 'node:fs';
import { unreadable } from '../../platform/text/text-file.js';

/** A file's bytes, or standard input's for `-`. One that can't be read throws a `FileFault`. */
export async function* bytesOfFile(file: string): AsyncGenerator<Uint8Array> {
  const stream: AsyncIterable<Uint8Array> = file === '-' ? process.stdin : createReadStream(file);
  try {
    yield* stream;
  } catch (error) {
    throw unreadable(file, error);
  }
}
