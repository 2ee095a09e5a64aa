import { decodeText } from 'tablelog/client';

const MOST_KB = 256;

export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_KB * 1024)
    throw new Error(`${file.name} is too large: a pack is at most ${MOST_KB} KB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined)
    throw new Error(`${file.name} is not text. A pack is a YAML or JSON file, in UTF-8 or UTF-16.`);
  return text.replace(/\r\n?/g, '\n');
}
