import { isList, isRecord } from '../../core/records.js';
import { nearest } from '../../core/words.js';
import { type Fault, unknownName } from '../pack/fault.js';
import type { Place } from './place.js';

/**
 * A sheet takes any attribute or resource, so a pack that lists none may bring its own unannounced.
 * A name that is nearly a known one is taken for a slip even then.
 */
export function lintSheetName(kind: 'attribute' | 'resource', name: string, place: Place): Fault[] {
  const key = `${kind}s` as const;
  const known = place.company[key];
  return unknownName(kind, name, known, place.path).map((fault) => {
    const near = nearest(name, known);
    const listsThem = Object.keys(place.company.pack[key]).length > 0;
    return {
      ...fault,
      severity: listsThem || near !== undefined ? 'error' : 'warning',
      fix: `${near === undefined ? 'Add' : `Did you mean "${near}"? If not, add`} it to the pack's "${key}".`,
    };
  });
}

/** The resources that effects and conditions name anywhere in this. */
export function resourcesIn(part: unknown): string[] {
  if (isList(part)) return part.flatMap(resourcesIn);
  if (!isRecord(part)) return [];
  return typeof part.resource === 'string' ? [part.resource] : resourcesIn(Object.values(part));
}
