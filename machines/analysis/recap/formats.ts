import { bullets, heading, inert, plain } from './markdown.js';

/** How the blocks of a recap are written. */
export interface Format {
  paragraph: (text: string) => string;
  heading: (level: number, text: string) => string;
  bullets: (lines: readonly string[]) => string;
}

export const FORMATS: Record<'markdown' | 'text', Format> = {
  markdown: { paragraph: plain, heading, bullets },
  text: {
    paragraph: inert,
    heading: (_level, text) => inert(text),
    bullets: (lines) => lines.map((line) => `• ${inert(line)}`).join('\n'),
  },
};

/** A heading and its list, or nothing if the list is empty. */
export function section(format: Format, level: number, title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [format.heading(level, title), format.bullets(lines)] : [];
}

export const joined = (blocks: readonly string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;

export const sceneName = (number: number, title?: string): string =>
  `Scene ${number}${title ? `: ${title}` : ''}`;

export const marked = (text: string, secret: boolean): string => (secret ? `(Secret: ${text})` : text);
