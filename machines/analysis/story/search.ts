import { folded } from '../../core/words.js';

/** Accents, and the vowel points of Hebrew and Arabic. In other scripts a mark makes another letter. */
const ACCENTS = /(?=\p{M})[\u0300-\u036F\u0591-\u05C7\u064B-\u065F\u0670]/gu;
/** Letters that Unicode does not take apart. */
const PLAIN_LETTERS = new Map(
  Object.entries({ æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', þ: 'th', ς: 'σ' }),
);
const SPECIAL_LETTERS = new RegExp(`[${[...PLAIN_LETTERS.keys()].join('')}]`, 'gu');

const UNSPACED_SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Tibetan'];
const UNSPACED = `[${UNSPACED_SCRIPTS.map((script) => `\\p{scx=${script}}`).join('')}]`;
/** Where no spaces show the words, any letter may begin one. So each counts as a word, as a pictograph does. */
const WORD = new RegExp(
  `(?=[\\p{L}\\p{N}])${UNSPACED}\\p{M}*|\\p{Extended_Pictographic}|(?:(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}])+`,
  'gu',
);
const TERM = /["「『][^"」』]*["」』]|[^\s"「『]+/gu;

const unaccented = (text: string): string =>
  folded(text)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS.get(letter) ?? letter);

/** A space before each word, and nothing else between them. */
const wordsOf = (text: string): string => (text.match(WORD) ?? []).map((word) => ` ${word}`).join('');

/** An apostrophe joins "don't", and parts "l'ombre". Both readings are tried. */
const readingsOf = (text: string): [joined: string, parted: string] => [
  wordsOf(text.replaceAll("'", '')),
  wordsOf(text),
];

/** Tests whether a sentence has a word that begins with each word of the search, and each quoted phrase whole. */
export function searchFor(search: string): (sentence: string) => boolean {
  // Whoever asks for Osric's wants Osric too.
  const words = (unaccented(search).match(TERM) ?? []).map((term) => term.replace(/(?<=.{3})'s$/u, ''));
  const terms = words.flatMap((term) => {
    const [joined, parted] = readingsOf(term);
    const end = /^["「『].*["」』]$/su.test(term) ? ' ' : '';
    return joined === '' ? [] : { joined: joined + end, parted: parted + end };
  });
  if (terms.length === 0) return (sentence) => folded(sentence).includes(folded(search));
  return (sentence) => {
    const [joined, parted] = readingsOf(unaccented(sentence));
    return terms.every((term) => `${joined} `.includes(term.joined) || `${parted} `.includes(term.parted));
  };
}
