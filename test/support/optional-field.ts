import { foldedStateSchema } from '../../machines/campaign/schemas.js';
import type { State } from '../../machines/core/state.js';
import { valueAt } from '../../src/tools/scenario/mismatch.js';

/** Whether the path ends at an object of this state, in a field that its schema names and lets be absent. */
export function isOptionalField(state: State, path: string[]): boolean {
  const takesBlank = (key: string): boolean => {
    const copy = JSON.parse(JSON.stringify(state));
    const parent = valueAt(copy, path.slice(0, -1));
    if (typeof parent !== 'object' || parent === null) return false;
    Object.assign(parent, { [key]: undefined });
    return foldedStateSchema.safeParse(copy).success;
  };
  // An object that takes any key says nothing about this one.
  return takesBlank(path.at(-1)!) && !takesBlank('no-such-field');
}
