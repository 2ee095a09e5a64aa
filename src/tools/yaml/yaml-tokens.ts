import { Lexer } from 'yaml';
import { SIZE_OF_VALUE } from './yaml-bounds.js';
import { type Explained, TOO_DEEP } from './yaml-faults.js';

const MAX_DEPTH = 200;
const TOO_MANY: Explained = {
  message: 'This file holds too many values.',
  fix: 'Split it up.',
  tooBig: true,
};

/** No value has more than one of these to itself, so there are at least as many values as marks. */
const MARKS = new Set(['-', '?', ',', ':']);

/**
 * The first line at which a text is plainly too deep or too full. The lexer keeps nothing, so such a text
 * is refused before the parser has built a tree of it.
 */
export function excessOfTokens(
  text: string,
  maxSize: number,
): { line: number; fault: Explained } | undefined {
  let marks = 0;
  let line = 1;
  let brackets = 0;
  let dashes = 0;
  for (const token of new Lexer().lex(text)) {
    const closes = token === ']' || token === '}';
    if (MARKS.has(token) || (closes && brackets === 0)) marks++;
    if (closes && brackets > 0) brackets--;
    if (token === '[' || token === '{') brackets++;
    if (token === '-' || token === '?') dashes++;
    if (token === '\n') dashes = 0;
    if (brackets + dashes > MAX_DEPTH) return { line, fault: TOO_DEEP };
    if (marks * SIZE_OF_VALUE > maxSize) return { line, fault: TOO_MANY };
    if (token.includes('\n')) line += token.split('\n').length - 1;
  }
  return undefined;
}
