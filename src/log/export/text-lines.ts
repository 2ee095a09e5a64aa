import { type Decoder, decoderFor } from '../../client/decode.js';
import { ExportFault } from './export-fault.js';
import { NO_ROOM, ROOM } from './line-room.js';

/** A rewind's event can hold the whole game, so a line may be long. */
export const MAX_LINE_LENGTH = 64 * 1024 * 1024;

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface TextLine {
  line: number;
  text: string;
}

/** The lines that are not blank, of text as editors and shells save it. Node's readline has no length limit. */
export async function* textLines(bytes: Bytes): AsyncGenerator<TextLine, void> {
  let line = 1;
  let begun = '';
  let afterReturn = false;

  for await (const chunk of decoded(bytes)) {
    if (chunk === '') continue;
    // A chunk may end between the two halves of a CRLF.
    const pieces = chunk.slice(afterReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');

    for (const [index, piece] of pieces.entries()) {
      begun += piece;
      if (begun.length > MAX_LINE_LENGTH)
        throw new ExportFault({ line }, `A line holds at most ${MAX_LINE_LENGTH} characters.`);
      if (begun.length > ROOM.characters) throw new ExportFault({ line }, NO_ROOM);
      if (index === pieces.length - 1) break;
      if (begun.trim()) yield { line, text: begun.trim() };
      begun = '';
      line++;
    }
  }
  if (begun.trim()) yield { line, text: begun.trim() };
}

/** A byte that is not text becomes U+FFFD, and so breaks the hash of the very line that it is on. */
async function* decoded(bytes: Bytes): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < 2) continue;
    decoder = decoderFor(start);
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : start.toString();
}
