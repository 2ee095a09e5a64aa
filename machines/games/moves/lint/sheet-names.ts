import { distance } from 'fastest-levenshtein';
import { nearest } from '../../../core/words.js';
import { type Fault, unknownName } from '../pack/fault.js';
import { rolesIn } from '../pack/mentions.js';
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

/** Roles are ordinary words, so this is stricter than `nearest`: a "master" is no misspelt "caster". */
const isSlipOf = (typed: string, known: string): boolean =>
  typed !== known &&
  (typed[0] === known[0] || known.endsWith(typed)) &&
  distance(typed, known) <= (typed.length < 6 ? 1 : 2);

/** A pack that lists no roles may bring its own unannounced, unless one is a slip away from another. */
export function lintRole(role: string | undefined, { company: { pack, roles }, path }: Place): Fault[] {
  if (role === undefined) return [];
  return unknownName('role', role, roles, path).flatMap((fault) => {
    const listsThem = pack.roles.length > 0;
    const known = listsThem ? nearest(role, roles) : roles.find((other) => isSlipOf(role, other));
    const near = known ?? rolesIn(pack).find((other) => isSlipOf(role, other));
    if (!listsThem && near === undefined) return [];
    return {
      ...fault,
      severity: listsThem || known !== undefined ? 'error' : 'warning',
      fix: `${near === undefined ? 'Add' : `Did you mean "${near}"? If not, add`} it to the pack's "roles".`,
    };
  });
}
