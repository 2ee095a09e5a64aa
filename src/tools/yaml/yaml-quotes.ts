import { CST, Lexer } from 'yaml';
import { type Explained, explained } from './yaml-faults.js';
import type { Offsets } from './yaml-places.js';

/** The lexer gives these, but they stand for nothing in the text. */
const SIGNALS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

/** Whether a quoted text has no end, or ends only at the quote that opens the next one. */
function runsOn(token: string, restOfLine: string): boolean {
  if (!/^(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*')$/.test(token)) return true;
  if (!/^[^\s,\]}:]/.test(restOfLine)) return false;
  return token.includes('\n') || (token.startsWith('"') && restOfLine.split('"').length % 2 === 0);
}

/** The quote that was left open before the parser tripped at `fault`, which may be many lines later. */
export function unclosedQuote(text: string, fault: number): { at: Offsets; fault: Explained } | undefined {
  let start = 0;
  let before = '';
  for (const token of new Lexer().lex(text)) {
    if (start > fault) break;
    const end = SIGNALS.has(token) ? start : start + token.length;
    const quote = token.charAt(0);
    const isQuoted = before !== CST.SCALAR && (quote === '"' || quote === "'");
    if (
      isQuoted &&
      runsOn(
        token,
        text
          .slice(end, end + 500)
          .split('\n', 1)
          .join(),
      )
    )
      return {
        at: [start, end],
        fault: explained(
          `The ${quote} that opens here is never closed.`,
          'Close it at the end of the text. If it is part of the text, put the other kind of quotes round the whole.',
        ),
      };
    start = end;
    before = token;
  }
  return undefined;
}
