import { ReadableStream } from 'node:stream/web';
import type { Grant } from '../../client/index.js';
import { bytesOfFile } from '../../log/export/export-file.js';
import { FileFault } from '../../platform/text/file-fault.js';
import { checkedGrant, connect } from './connect.js';
import { notServed } from './not-served.js';

/** Sends an export to be imported. The server checks it as it comes, which sets the pace. */
export async function upload(
  url: string,
  adminKey: string,
  file: string,
  onProgress: (bytes: number) => void,
): Promise<Grant> {
  const answered = new AbortController();
  async function* body(): AsyncGenerator<Uint8Array> {
    let sent = 0;
    for await (const chunk of bytesOfFile(file)) {
      if (answered.signal.aborted) return;
      yield chunk;
      onProgress((sent += chunk.length));
    }
  }

  const reply = await connect({ url, adminKey })
    .importCampaign(ReadableStream.from(body()))
    .catch((error: unknown) => {
      throw fileFaultIn(error) ?? notServed(url, error);
    })
    // After an early refusal, the rest of the file is of no use.
    .finally(() => answered.abort());
  return checkedGrant(url, reply);
}

/** To fetch, a file that can't be read is a request that failed. */
function fileFaultIn(error: unknown): FileFault | undefined {
  if (error instanceof FileFault) return error;
  return error instanceof Error ? fileFaultIn(error.cause) : undefined;
}
