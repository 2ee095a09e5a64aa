import { isList } from './records.js';
import { remembered } from './remembered.js';

const PLAIN = /^[ !#-[\]-~]*$/;
const utf8 = new TextEncoder();

const bytesOfText = (text: string): number =>
  PLAIN.test(text) ? text.length + 2 : utf8.encode(JSON.stringify(text)).length;

/** For a value that is measured only once. */
export function bytesIn(value: object): number {
  if (isList(value)) return value.reduce<number>((sum, item) => sum + bytesOf(item) + 1, 1);
  let sum = 1;
  for (const [key, item] of Object.entries(value))
    if (item !== undefined) sum += key.length + bytesOf(item) + 4;
  return sum;
}

const bytesOfPart = remembered(bytesIn);

/**
 * About the length of a value as JSON. Every number and flag counts the same, so that changing one is no growth. A new
 * state shares most of its parts with the last, and only the others are measured.
 */
export function bytesOf(value: unknown): number {
  if (typeof value === 'string') return bytesOfText(value);
  if (value === undefined) return 0;
  return typeof value === 'object' && value !== null ? bytesOfPart(value) : 4;
}

export const bytesText = (bytes: number): string =>
  bytes < 1024 ** 2 ? `${bytes / 1024} KiB` : `${bytes / 1024 ** 2} MiB`;
