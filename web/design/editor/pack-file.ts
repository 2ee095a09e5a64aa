const MOST_KB = 256;

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** A pack's text, in any encoding that lint reads. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_KB * 1024)
    throw new Error(`${file.name} is too large: a pack is at most ${MOST_KB} KB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Error(`${file.name} is not text. A pack is a YAML or JSON file, in UTF-8 or UTF-16.`);
  }
}
