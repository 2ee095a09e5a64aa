import { refuseEffects } from '../../../core/apply-effects.js';
import { applies, defineCondition, unmet } from '../../../core/condition.js';
import { idField } from '../../../core/fields.js';
import type { Reading } from '../../../core/game.js';
import { fillText, type Scope } from '../../../core/reference.js';
import { againstRules, firstRefusal, type Verdict } from '../../../core/refusal.js';
import { restsOnSecret } from '../../../core/secret-reading.js';
import type { Sheet } from '../../../core/sheet.js';
import { titled } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import type { Requirement } from '../pack/format.js';
import { type Attempt, scopeOf } from './scope.js';
import { splitBySecrecy } from './screen.js';

/** What is missing, in the pack's words if it has any. What rests on a secret is left to the GM. */
export function lacking(reading: Reading, requirement: Requirement, scope: Scope): string | undefined {
  if (restsOnSecret(reading, requirement, scope) || !applies(reading, requirement, scope)) return undefined;
  const reason = unmet(reading, requirement.that, scope);
  return reason !== undefined && requirement.otherwise
    ? fillText(reading, requirement.otherwise, scope)
    : reason;
}

export function refuseUnmet(reading: Reading, requirements: readonly Requirement[], scope: Scope): Verdict {
  return firstRefusal(requirements, (requirement) => {
    const reason = lacking(reading, requirement, scope);
    return reason === undefined ? undefined : againstRules(reason);
  });
}

export const isFor = ({ roles }: Sheet, { for: role }: { for?: string }): boolean =>
  role === undefined || roles.includes(role);

export function refuseRole(sheet: Sheet, role: string | undefined, what: string): Verdict {
  if (role === undefined || isFor(sheet, { for: role })) return undefined;
  return againstRules(
    `${what} is for a ${titled(role)}, and ${sheet.name}'s roles do not include "${role}".`,
  );
}

export const hasRole = defineCondition({
  type: 'has-role',
  summary: "The character's roles include this one.",
  fields: { role: idField },
  unmet: (sheet, { role }) => refuseRole(sheet, role, 'This')?.detail,
});

/** What stands between an attempt and its roll. It is asked again at the roll, since the table moves on. */
export function obstacleTo(reading: Reading, move: Move, attempt: Attempt): Verdict {
  const scope = scopeOf(reading, move, attempt);
  return (
    refuseUnmet(reading, move.requires, scope) ??
    refuseEffects(reading, splitBySecrecy(reading, move.cost, scope)[0], {
      to: [attempt.character],
      scope: () => scope,
      path: ['cost'],
    })
  );
}
