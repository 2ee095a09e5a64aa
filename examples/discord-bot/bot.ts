import type { REST } from '@discordjs/rest';
import type { Tablelog, TableEvent } from 'tablelog/client';

/** All that the bot has. A channel is a campaign's externalId and a user is a seat's, so it needs no database. */
export interface Bot {
  discord: REST;
  tablelog: Tablelog;
  /** Where Tablelog sends what is played, and what it signs that with. */
  hook: { url: string; secret: string };
}

export const MOST_CHARS = 2000;

export const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;

/** What players typed must not turn into markup, a mention or a link. */
export const plain = (text: string): string =>
  text.replace(/[\\`*_[\]<>~|#]/g, '\\$&').replaceAll('://', ':\u200B//');

/** A chat has no board to show the details on, so it tells them too. */
export const storyOf = (events: readonly TableEvent[]): string =>
  events
    .filter(({ telling }) => telling !== 'bookkeeping')
    .map(({ text, secret }) => `${secret ? '🔒 ' : ''}${plain(text)}`)
    .join('\n');
