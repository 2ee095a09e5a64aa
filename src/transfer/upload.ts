import { bytesOfFile } from '../export/export-file.js';
import { type Grant, grantSchema } from '../seats/new-seat.js';
import { ask, notTablelog, type Server } from './server.js';

/** Sends an export to be imported. The server checks it as it comes, which sets the pace. */
export async function upload(
  server: Server,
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

  try {
    const response = await ask(server, 'import', { method: 'POST', body: body(), duplex: 'half' });
    const grant = grantSchema.safeParse(await response.json().catch(() => undefined)).data;
    if (!grant) throw notTablelog(server.url, response);
    return grant;
  } finally {
    // After an early refusal, the rest of the file is of no use.
    answered.abort();
  }
}
