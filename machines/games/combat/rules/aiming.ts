import { checkEffects } from '../core/apply-effects.js';
import type { Effect } from '../core/effect.js';
import type { Moment } from '../core/game.js';
import { invalidAt, type Path } from '../core/parse.js';
import { own, sameJson } from '../core/records.js';
import { againstRules, allOrRefusal, firstRefusal, Refusal, type Verdict } from '../core/refusal.js';
import { GMS_ONLY } from '../core/seat.js';
import { findEach } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { intentWarned } from './events/agreeing.js';
import { note } from './events/intent-event.js';
import { intentAimed, intentArmed } from './events/planning.js';
import type { Fight, Intent } from './flow.js';
import { findIntent, labelsOf, openMainIntents, secrecyOfAll, trackIndex } from './intents.js';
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

/** Checks and records whom an intent is aimed at and what it waits for. What is left out stays. */
export function takeAim(table: Table, fight: Fight, intent: Intent, given: Partial<Aim>): Verdict {
  const named = [...(given.after ?? []), ...(given.against === undefined ? [] : [given.against])];
  const sheets = findEach(table, given.targets ?? []);
  const intents =
    sheets instanceof Refusal ? sheets : allOrRefusal(named, (id) => findIntent(table, fight, id));
  if (intents instanceof Refusal) return intents;
  const circular = given.after?.find(
    (id) => id === intent.id || leadsBack(id, intent.id, dependenciesIn(fight)),
  );
  if (circular !== undefined)
    return againstRules(
      `"${intent.id}" and "${circular}" would each wait for the other. Drop one dependency.`,
    );
  const { targets = intent.targets, after = intent.after, against = intent.against } = given;
  aim(table, fight, intent, { targets: [...new Set(targets)], after: [...new Set(after)], against });
  return undefined;
}

const SCOPE = { actor: undefined, target: undefined };

export function checkHarm(moment: Moment, effects: readonly Effect[] | undefined, path: Path): Verdict {
  return effects && checkEffects(moment, effects, { path, scope: () => SCOPE });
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
  return naming ?? checkHarm(moment, effects, path);
}

export function arm(
  table: Table,
  intent: Intent,
  { effects, eachRound }: Pick<Intent, 'effects' | 'eachRound'>,
  path: Path,
): Verdict {
  if (!effects && !eachRound) return undefined;
  const refusal =
    checkHarm(table, effects, [...path, 'effects']) ??
    checkHarm(table, eachRound, [...path, 'ongoing', 'effects']);
  if (!refusal) note(table, intentArmed, intent, { effects, eachRound }, GMS_ONLY);
  return refusal;
}

/** Warns of each dependency that comes in a later track, and takes back a warning that no longer holds. */
export function warnOfLateDependencies(table: Table, fight: Fight): void {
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
