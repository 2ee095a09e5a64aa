import { marked } from '../../../machines/analysis/recap/formats.js';
import { inert, plain } from '../../../machines/analysis/recap/markdown.js';
import { headingOf, isWorthRetelling } from '../../../machines/analysis/story/telling.js';
import { isErased } from '../../../machines/campaign/commands/erase.js';
import type { ShownEvent } from '../../log/shown-event.js';

/** How one chat service takes the story. */
interface Chat {
  escape: (sentence: string) => string;
  mostChars: number;
  /** Between two messages, to stay within its rate limit. */
  pauseMs: number;
  query?: Record<string, string>;
  message: (text: string) => object;
}

const SUPPRESS_EMBEDS = 4;

export const CHATS: Record<'discord' | 'slack', Chat> = {
  discord: {
    escape: plain,
    mostChars: 2000,
    pauseMs: 400,
    // Without it, a message that Discord drops is answered as a success.
    query: { wait: 'true' },
    message: (content) => ({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  },
  slack: {
    escape: (sentence) =>
      inert(sentence).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    mostChars: 3000,
    pauseMs: 1000,
    message: (text) => ({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false }),
  },
};

export function isForChat(event: ShownEvent): boolean {
  return !isErased(event) && (isWorthRetelling(event) || headingOf(event) !== undefined);
}

/** A word, or as much of an endless one as is sure to fit. No escape or character is cut in two. */
const PIECE = /\s*(?:\\.|&\w+;|\S){1,100}/gu;

/** One command's story, in as few messages as it takes. */
export function chatMessages({ escape, mostChars, message }: Chat, events: readonly ShownEvent[]): object[] {
  const story = events.map(({ text, secret }) => escape(marked(text, secret))).join('\n');
  const texts: string[] = [];
  for (const [piece] of story.matchAll(PIECE)) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + piece.length <= mostChars) texts[texts.length - 1] = last + piece;
    else texts.push(piece.trimStart());
  }
  return texts.map(message);
}
