/** For a phrase that a pack wrote to stand inside a sentence, such as "a strong hit". */
export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
