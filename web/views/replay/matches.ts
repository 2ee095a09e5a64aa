/** Where a searched word stands in a sentence. */
export interface Match {
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{N}\p{Extended_Pictographic}]+/gu;
/** Scripts without case mostly have no spaces either, so there a word may begin anywhere. */
const WITHIN_WORD = /[\p{Cased_Letter}\p{N}]/u;

/** One unit for each of the text's, so that a place in one is that place in the other. */
const unaccented = (text: string): string =>
  text.replace(/\p{L}/gu, (letter) => {
    const plain = letter.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
    return plain.length === letter.length ? plain : letter;
  });

function matchOf(words: string, text: string): Match | undefined {
  for (let start = text.indexOf(words); start >= 0; start = text.indexOf(words, start + 1))
    if (!WITHIN_WORD.test(text.charAt(start - 1))) return { start, end: start + words.length };
  return undefined;
}

/** The search as it was typed, if the sentence has that, and else each of its words. */
function attemptsAt(text: string, search: string): (Match | undefined)[] {
  const [plain, wanted] = [unaccented(text), unaccented(search.normalize().trim())];
  const whole = matchOf(wanted, plain);
  return whole
    ? [whole]
    : (wanted.replace(/['’]s\b/g, '').match(WORD) ?? []).map((word) => matchOf(word, plain));
}

export function isFoundIn(text: string, search: string): boolean {
  return attemptsAt(text, search).every(Boolean);
}

/** In order, and none within another. The server decides what is found; this only points at it. */
export function matchesIn(text: string, search: string): Match[] {
  return attemptsAt(text, search)
    .filter((match) => match !== undefined)
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start }, index, all) => all.slice(0, index).every(({ end }) => end <= start));
}
