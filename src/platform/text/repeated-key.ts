/**
 * The first key that one object has twice, in text that is known to be JSON. Parsers differ on which
 * of the two they keep, so such a line could hash as one thing and be read as another.
 */
export function repeatedKey(json: string): string | undefined {
  const objects: Set<string>[] = [];
  let lastString = '';
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '{') objects.push(new Set());
    else if (char === '}') objects.pop();
    else if (char === '"') {
      const end = closingQuote(json, at);
      lastString = json.slice(at, end + 1);
      at = end;
    } else if (char === ':') {
      const key = lastString.includes('\\') ? String(JSON.parse(lastString)) : lastString.slice(1, -1);
      if (objects.at(-1)?.has(key)) return key;
      objects.at(-1)?.add(key);
    }
  }
  return undefined;
}

export function closingQuote(json: string, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}
