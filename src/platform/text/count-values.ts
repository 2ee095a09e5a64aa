import { closingQuote } from './repeated-key.js';

/** Whether JSON has more than so many texts, numbers, lists and objects. It tells without building them. */
export function holdsMoreValues(json: string, most: number): boolean {
  if (json.length < most) return false;
  let values = 0;
  let valueIsDue = true;
  for (let at = 0; at < json.length && values <= most; at++) {
    const char = json.charAt(at);
    if (char <= ' ') continue;
    if (valueIsDue && char !== ']' && char !== '}') values++;
    valueIsDue = char === ',' || char === '[' || char === '{';
    if (char === '"') at = closingQuote(json, at);
  }
  return values > most;
}
