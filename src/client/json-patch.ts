import { TablelogError } from './error.js';

/** The part of JSON Patch (RFC 6902) that a stream uses. */
export interface Operation {
  op: 'add' | 'remove' | 'replace';
  path: string;
  value?: unknown;
}

/** Changes the document in place. */
export function applyPatch(document: object, patch: readonly Operation[]): void {
  for (const { op, path, value } of patch) {
    const [, ...keys] = path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const key = keys.pop();
    const parent = keys.reduce(partOf, document);
    if (key === undefined || !isObject(parent) || (op !== 'add' && !Object.hasOwn(parent, key)))
      throw new TablelogError('unreachable', `A change to ${path} does not fit the view, so one was lost.`);

    if (Array.isArray(parent))
      parent.splice(Number(key), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') Reflect.deleteProperty(parent, key);
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function partOf(whole: unknown, key: string): unknown {
  return isObject(whole) && Object.hasOwn(whole, key) ? Reflect.get(whole, key) : undefined;
}
