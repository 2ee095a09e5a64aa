import { isList, isRecord, mapValues, own } from './records.js';
import { listed } from './words.js';

/** What a pack's `$references` can reach, by their first word. */
export type Scope = Readonly<Record<string, unknown>>;

const PATH = String.raw`\$([a-z][A-Za-z]*(?:\.[A-Za-z0-9-]+)*)`;
export const REFERENCE = new RegExp(`^${PATH}$`);
export const REFERENCE_IN_TEXT = new RegExp(String.raw`\{${PATH}\}`, 'g');

function reaches(scope: Scope, path: string): boolean {
  return Object.hasOwn(scope, path.split('.', 1).join());
}

function lookUp(scope: Scope, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((value, key) => (isRecord(value) ? own(value, key) : undefined), scope);
}

function asText(value: unknown): string {
  if (isList(value)) return listed(value.map(asText));
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Fills each `{$reference}` in a text. What is filled in is never read again, so typed words stay words. */
export function fillText(text: string, scope: Scope): string {
  return text.replace(REFERENCE_IN_TEXT, (whole, path: string) =>
    reaches(scope, path) ? asText(lookUp(scope, path)) : whole,
  );
}

/** Replaces each `$reference` in a value with what it stands for. */
export function fill(written: unknown, scope: Scope): unknown {
  if (isList(written)) return written.map((item) => fill(item, scope));
  if (isRecord(written)) return mapValues(written, (value) => fill(value, scope));
  if (typeof written !== 'string' || !written.includes('$')) return written;
  const path = REFERENCE.exec(written)?.[1];
  return path !== undefined && reaches(scope, path) ? lookUp(scope, path) : fillText(written, scope);
}
