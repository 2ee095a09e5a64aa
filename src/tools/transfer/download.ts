import { once } from 'node:events';
import { open, rename, rm, stat } from 'node:fs/promises';
import type { Grant } from '../../client/index.js';
import { type Header, headerSchema } from '../../log/export/format.js';
import { type Bytes, textLines } from '../../log/export/text-lines.js';
import { causeOf } from '../../platform/errors.js';
import { FileFault } from '../../platform/text/file-fault.js';
import { connect } from './connect.js';
import { NotServed, notServed, notTablelog } from './not-served.js';

type Write = (chunk: Uint8Array) => Promise<unknown>;
type OnProgress = (events: number, total: number) => void;

/** Saves an export to a file, or with none to standard output. */
export async function download(
  url: string,
  grant: Grant,
  file: string | undefined,
  onProgress: OnProgress,
): Promise<Header> {
  const bytes = await connect({ url })
    .campaign(grant)
    .exportStream()
    .catch((error: unknown) => {
      throw notServed(url, error);
    });
  const copy = async (write: Write): Promise<Header> => {
    const header = await countEvents(copied(bytes, write), onProgress);
    if (!header) throw notTablelog(url);
    return header;
  };
  return file === undefined ? copy(toStandardOutput()) : replace(file, copy);
}

async function* copied(bytes: Bytes, write: Write): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of bytes) {
      await write(chunk);
      yield chunk;
    }
  } catch (error) {
    throw new NotServed(`The export broke off (${causeOf(error)}).`);
  }
}

/** It only counts, so that a backup never depends on this release knowing the server's events. */
async function countEvents(bytes: Bytes, onProgress: OnProgress): Promise<Header | undefined> {
  let header: Header | undefined;
  let events = 0;
  for await (const { text } of textLines(bytes)) {
    if (header) onProgress(++events, header.head.seq);
    else if (!(header = headerIn(text))) break;
  }
  if (header && events !== header.head.seq)
    throw new NotServed(`The export broke off after ${events} of ${header.head.seq} events.`);
  return header;
}

function headerIn(text: string): Header | undefined {
  try {
    return headerSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function toStandardOutput(): Write {
  return async (chunk) => process.stdout.write(chunk) || once(process.stdout, 'drain');
}

/** Last week's backup stays until this week's is whole. */
async function replace<T>(file: string, fill: (write: Write) => Promise<T>): Promise<T> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new FileFault(file, undefined, 'This is not a plain file.');

  const unwritable = (error: unknown): never => {
    throw new FileFault(file, undefined, `Can't write here (${causeOf(error)}).`);
  };
  const draft = `${file}.${process.pid}.part`;
  const handle = await open(draft, 'wx').catch(unwritable);
  try {
    const result = await fill((chunk) => handle.appendFile(chunk));
    await handle.sync().catch(unwritable);
    await rename(draft, file).catch(unwritable);
    return result;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
