import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Spelt out, since the library's own type would make a browser's program need Node's types. */
export interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

/**
 * The WHATWG decode: UTF-8, unless a byte order mark says UTF-16. The library's `legacyHookDecode` is the
 * same, but can neither stream nor refuse.
 */
export function decoderFor(start: Uint8Array, options?: { fatal: boolean }): Decoder {
  return new TextDecoder(getBOMEncoding(start) ?? unmarked(start), options);
}

/** Released versions also read UTF-16 with no mark, as YAML asks, and what opened then must still open. */
const unmarked = ([first, second]: Uint8Array): string =>
  first === 0 ? 'utf-16be' : second === 0 ? 'utf-16le' : 'utf-8';

/** A file's text, as the server reads packs and scenarios. Gives nothing for bytes that are not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = decoderFor(bytes, { fatal: true }).decode(bytes);
    // No text holds a NUL.
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
