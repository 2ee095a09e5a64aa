import { checkAttackEffects } from '../../../common/unruled.js';
import { refuseSecretSubject } from '../../../core/apply-effects.js';
import type { Effect } from '../../../core/effect.js';
import type { Moment } from '../../../core/game.js';
import { invalidAt, type Path } from '../../../core/parse.js';
import type { Checked } from '../../../core/plan.js';
import { own, sameJson } from '../../../core/records.js';
import { againstRules, allOrRefusal, firstRefusal, Refusal, type Verdict } from '../../../core/refusal.js';
import { GMS_ONLY } from '../../../core/seat.js';
import { findEach } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { intentWarned } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { intentAimed, intentArmed } from '../events/planning.js';
import type { Fight, Intent } from '../state/flow.js';
import {
  findIntent,
  labelsOf,
  now,
  openMainIntents,
  secrecyOfAll,
  sees,
  trackIndex,
} from '../state/intents.js';
import { dependenciesIn, leadsBack } from './order.js';

type Aim = Pick<Intent, 'targets' | 'after' | 'against'>;

export function aim(table: Table, fight: Fight, intent: Intent, { targets, after, against }: Aim): void {
  if (sameJson([targets, after, against], [intent.targets, intent.after, intent.against])) return;
  const named = [...after, ...(against === undefined ? [] : [against])];
  note(
    table,
    intentAimed,
    intent,
    { targets, after, against, labels: labelsOf(fight, named) },
    secrecyOfAll(table.state, fight, named),
  );
}

/** Checks whom an intent would be aimed at, and what it would wait for. A new one may have no id yet. */
export function refuseAim(
  moment: Moment,
  fight: Fight,
  id: string | undefined,
  given: Partial<Aim>,
): Verdict {
  const { targets = [], after = [], against } = given;
  const named = [...after, ...(against === undefined ? [] : [against])].filter((other) => other !== id);
  const sheets = findEach(moment, targets);
  const intents =
    sheets instanceof Refusal ? sheets : allOrRefusal(named, (other) => findIntent(moment, fight, other));
  if (intents instanceof Refusal) return intents;
  // Nothing waits for a new one, even if a secret intent has its id.
  const known = own(fight.intents, id ?? '');
  const circular = after.find(
    (other) =>
      other === id || (known && sees(moment, known) && leadsBack(other, known.id, dependenciesIn(fight))),
  );
  return circular === undefined
    ? undefined
    : againstRules(`"${id ?? ''}" and "${circular}" would each wait for the other. Drop one dependency.`);
}

/** What is left out stays. */
export function takeAim(table: Table, fight: Fight, intent: Intent, given: Partial<Aim>): void {
  const { targets = intent.targets, after = intent.after, against = intent.against } = given;
  aim(table, fight, intent, { targets: [...new Set(targets)], after: [...new Set(after)], against });
}

/** A cost is shown to its owner and lands on them alone, so it may name nobody. */
export function checkCost(moment: Moment, effects: readonly Effect[] = [], path: Path): Verdict {
  const naming = firstRefusal(effects, (effect, index) => {
    const names = (value: unknown): boolean =>
      typeof value === 'string' && !!own(moment.state.characters, value)?.hidden;
    const field =
      ['to', 'when', 'unless'].find((key) => effect[key] !== undefined) ??
      Object.keys(effect).find((key) => names(effect[key]));
    return field === undefined
      ? undefined
      : invalidAt([...path, index, field], 'is not for a cost, which lands on its owner');
  });
  return naming ?? refuseSecretSubject(moment, effects) ?? checkAttackEffects(moment, effects, path);
}

export function arm(
  table: Table,
  intent: Intent,
  { effects, eachRound }: Pick<Intent, 'effects' | 'eachRound'>,
): void {
  if (effects ?? eachRound) note(table, intentArmed, intent, { effects, eachRound }, GMS_ONLY);
}

/** The plan, and then the warnings that it gives cause for. */
export function thenWarning(fight: Fight, plan: Checked): Checked {
  if (plan instanceof Refusal) return plan;
  return (table) => {
    const refusal = plan(table);
    if (!refusal) warnOfLateDependencies(table, now(table, fight));
    return refusal;
  };
}

/** Warns of each dependency that comes in a later track, and takes back a warning that no longer holds. */
function warnOfLateDependencies(table: Table, fight: Fight): void {
  for (const intent of openMainIntents(fight).filter(({ track }) => track)) {
    const tooLate = intent.after.filter(
      (id) => trackIndex(own(fight.intents, id)?.track) > trackIndex(intent.track),
    );
    if (sameJson(tooLate, intent.tooLate ?? [])) continue;
    note(
      table,
      intentWarned,
      intent,
      { tooLate, labels: labelsOf(fight, tooLate) },
      secrecyOfAll(table.state, fight, [...tooLate, ...(intent.tooLate ?? [])]),
    );
  }
}
