import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FileFault } from './file-fault.js';

const MAX_MEGABYTES = 2;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const readFaults = new Map([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder. Name a file in it.'],
  ['EACCES', 'You are not allowed to read this file.'],
]);

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export async function readTextFile(file: string): Promise<string> {
  // A stream stops at the limit even on a pipe, whose size nobody knows beforehand.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  if (bytes.length > MAX_BYTES) {
    throw new FileFault(file, undefined, `This file is over ${MAX_MEGABYTES} MB. Split it up.`);
  }
  return decode(file, bytes);
}

export function unreadable(file: string, error: unknown): FileFault {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return new FileFault(file, undefined, readFaults.get(code) ?? String(error));
}

function decode(file: string, bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [sound = ''] = new TextDecoder(encoding).decode(bytes).split('\uFFFD');
    const line = sound.split(/\r\n?|\n/).length;
    throw new FileFault(file, line, `This is not ${encoding.toUpperCase()} text. Save the file as UTF-8.`);
  }
}

/** YAML's own rule: a byte order mark, or else where the first character has its zero byte. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  if (first === 0xff || second === 0) return 'utf-16le';
  return 'utf-8';
}
