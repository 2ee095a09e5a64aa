import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { codeOf } from '../errors.js';
import { decoderFor, decodeText } from '../../client/decode.js';
import { FileFault } from './file-fault.js';

const MAX_MEGABYTES = 2;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const readFaults = new Map([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder. Name a file in it.'],
  ['EACCES', 'You are not allowed to read this file.'],
]);

/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. */
export async function readTextFile(file: string): Promise<string> {
  // A stream stops at the limit even on a pipe, whose size nobody knows beforehand.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  if (bytes.length > MAX_BYTES) {
    throw new FileFault(file, undefined, `This file is over ${MAX_MEGABYTES} MB. Split it up.`);
  }
  const text = decodeText(bytes);
  if (text === undefined) throw notText(file, bytes);
  return text;
}

export function unreadable(file: string, error: unknown): FileFault {
  return new FileFault(file, undefined, readFaults.get(codeOf(error) ?? '') ?? String(error));
}

function notText(file: string, bytes: Uint8Array): FileFault {
  const decoder = decoderFor(bytes);
  const [sound = ''] = decoder.decode(bytes).split(/[\0\uFFFD]/);
  const line = sound.split(/\r\n?|\n/).length;
  return new FileFault(
    file,
    line,
    `This is not ${decoder.encoding.toUpperCase()} text. Save the file as UTF-8.`,
  );
}
