/** Chinese, Japanese, Korean and emoji take about two Latin letters' room. */
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303F\uFF00-\uFF60]/u;

const lettersOf = (text: string): string[] => text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

export const hasWideLetters = (text: string): boolean => WIDE.test(text);

export function columnsOf(text: string): number {
  return lettersOf(text).reduce((columns, letter) => columns + (WIDE.test(letter) ? 2 : 1), 0);
}

function packed(pieces: readonly string[], between: string, columns: number): string[] {
  const rows: string[] = [];
  for (const piece of pieces) {
    const longer = [...rows.slice(-1), piece].join(between);
    if (columnsOf(longer) <= columns) rows.splice(-1, 1, longer);
    else rows.push(piece);
  }
  return rows;
}

/** Graphviz wraps nothing. A word is broken only if it is longer than a row. */
export function wrapped(text: string, columns: number): string[] {
  const words = text.split(' ').flatMap((word) => packed(lettersOf(word), '', columns));
  return packed(words, ' ', columns);
}
