/** What breaks a line, or turns the text after it around. */
const BREAKS = /[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu;
const MARKUP = /[\\`*_[\]<>~|#&$]/g;
/** Where a chat finds a mention, a channel or a link, whatever the Markdown says. */
const LIVE = /[@#<](?=\S)|:(?=\/\/)|(?<=[\p{L}\p{N}])\.(?=\p{L})|(?<=www)\./giu;
const STARTS_A_BLOCK = /^(\d*)([-+=.)])/;
const ZERO_WIDTH_SPACE = '\u200B';

/** One line, in which a chat finds no mention and no link. */
export function inert(text: string): string {
  return text.replace(BREAKS, ' ').trim().replace(LIVE, `$&${ZERO_WIDTH_SPACE}`);
}

/** One line that reads as it was typed, and does nothing: no markup, mention or link. */
export function plain(text: string): string {
  return inert(text).replace(MARKUP, '\\$&').replace(STARTS_A_BLOCK, '$1\\$2');
}

export function heading(level: number, text: string): string {
  return `${'#'.repeat(level)} ${plain(text)}`;
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${plain(line)}`).join('\n');
}
