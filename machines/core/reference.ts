import { isList, isRecord, mapValues, own } from './records.js';
import type { Sheet } from './sheet.js';
import type { State } from './state.js';
import { listed } from './words.js';

/** What a pack's `$references` can reach, by their first word. A character is there as an id, which leads on to the sheet. */
export type Scope = Readonly<Record<string, unknown>>;

interface Sheets {
  readonly state: Pick<State, 'characters'>;
}

export const NO_SHEETS: Sheets = { state: { characters: {} } };

export const PATH = String.raw`\$([a-z][A-Za-z]*(?:\.[A-Za-z0-9-]+)*)`;
export const REFERENCE = new RegExp(`^${PATH}$`);
export const REFERENCE_IN_TEXT = new RegExp(String.raw`\{${PATH}\}`, 'g');
const ANY_REFERENCE = new RegExp(PATH, 'g');

/** The path of every reference in a value, whether it stands alone, in a text or in an expression. */
export function pathsIn(written: unknown): string[] {
  if (isList(written) || isRecord(written)) return Object.values(written).flatMap(pathsIn);
  if (typeof written !== 'string' || !written.includes('$')) return [];
  return Array.from(written.matchAll(ANY_REFERENCE), ([, path = '']) => path);
}

export function reaches(scope: Scope, path: string): boolean {
  return Object.hasOwn(scope, path.split('.', 1).join());
}

/** What the table sees of a veiled character. */
const OUTWARD = new Set(['id', 'name', 'side', 'group', 'down', 'conditions', 'veiled']);

export const isScreened = (sheet: Sheet, part = ''): boolean =>
  sheet.hidden || (sheet.veiled === true && !OUTWARD.has(part));

/** Told of each character whose secrets a reference reads. */
type OnSecret = (character: string) => void;

function follow(sheets: Sheets, value: unknown, words: readonly string[], onSecret?: OnSecret): unknown {
  const [word, ...rest] = words;
  if (word === undefined) return value;
  if (isList(value)) return value.flatMap((item) => follow(sheets, item, words, onSecret) ?? []);
  if (isRecord(value)) return follow(sheets, own(value, word), rest, onSecret);
  const sheet = typeof value === 'string' ? own(sheets.state.characters, value) : undefined;
  if (!sheet || word === 'trueName') return undefined;
  if (isScreened(sheet, word)) onSecret?.(sheet.id);
  const isCounted = rest.length === 1 && (word === 'attributes' || word === 'resources');
  // A word on a sheet leads to no other sheet, or a short path could fan out without end.
  return follow(NO_SHEETS, sheet, words) ?? (isCounted ? 0 : undefined);
}

export function lookUp(sheets: Sheets, scope: Scope, path: string, onSecret?: OnSecret): unknown {
  return follow(sheets, scope, path.split('.'), onSecret);
}

/** Whether a reference reads what the table may not know, of anyone but `privy`. */
export function readsSecret(sheets: Sheets, scope: Scope, path: string, privy: unknown): boolean {
  let isSecret =
    /^(roll\.(?!band$)|dice\.|modifier$)/.test(path) && lookUp(sheets, scope, 'roll.screened') === true;
  lookUp(sheets, scope, path, (character) => {
    isSecret ||= character !== privy;
  });
  return isSecret;
}

const UNTOLD = '?';

/** Words may be public, so they get nothing from a screened sheet, unless they are only for its own character. */
function inWords(sheets: Sheets, scope: Scope, path: string, privy: unknown): unknown {
  return readsSecret(sheets, scope, path, privy) ? UNTOLD : lookUp(sheets, scope, path);
}

/** Fills each `{$reference}` in a text. What is filled in is never read again, so typed words stay words. */
export function fillText(sheets: Sheets, text: string, scope: Scope, privy = scope.actor): string {
  return text.replace(REFERENCE_IN_TEXT, (whole, path: string) => {
    const isOfCharacter = /^(actor|target|payer|helpers|sheet)\b/.test(path);
    const asText = (value: unknown): string => {
      if (isList(value)) return listed(value.map(asText));
      if (typeof value !== 'string') return typeof value === 'number' ? String(value) : '';
      return isOfCharacter && value !== privy && own(sheets.state.characters, value)?.hidden ? UNTOLD : value;
    };
    return reaches(scope, path) ? asText(inWords(sheets, scope, path, privy)) : whole;
  });
}

/** Replaces each `$reference` in a value with what it stands for. */
export function fill(sheets: Sheets, written: unknown, scope: Scope, privy = scope.actor): unknown {
  if (isList(written)) return written.map((item) => fill(sheets, item, scope, privy));
  if (isRecord(written)) return mapValues(written, (value) => fill(sheets, value, scope, privy));
  if (typeof written !== 'string' || !written.includes('$')) return written;
  const path = REFERENCE.exec(written)?.[1];
  return path !== undefined && reaches(scope, path)
    ? inWords(sheets, scope, path, privy)
    : fillText(sheets, written, scope, privy);
}
