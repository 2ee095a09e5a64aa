import { holds } from '../core/condition.js';
import type { Reading } from '../core/game.js';
import { keepWhere, sameJson } from '../core/records.js';
import { Refusal } from '../core/refusal.js';
import { defineSetting } from '../core/setting.js';
import type { Table } from '../core/table.js';
import { z } from 'zod';
import { moveChecked, moveQuestioned } from './events.js';
import type { Concern, MoveFlow } from './flow.js';
import type { Values } from './pack/field.js';
import { moveOf } from './pack/library.js';
import { lacking } from './requirements.js';
import { flowChoices, flowScope } from './scope.js';
import { readValues } from './values.js';

export const gmChecksEveryMove = defineSetting('gmChecksEveryMove', z.boolean(), false);

/** What the service can see to be unstable about a declaration. */
export function concernsOf(reading: Reading, flow: MoveFlow): Concern[] {
  const scope = flowScope(reading, flow);
  return moveOf(reading, flow).concerns.flatMap((concern) => {
    const text = lacking(reading, concern, scope);
    return text === undefined ? [] : [{ text, binding: concern.binding }];
  });
}

export function listConcerns(table: Table, flow: MoveFlow): void {
  const concerns = concernsOf(table, flow);
  if (!sameJson(concerns, flow.concerns)) table.record(moveQuestioned, { concerns });
}

/** What the GM ruled last, on this flow or on what it recalls. */
export function standingRuling(reading: Reading, flow: MoveFlow): Values {
  const { ruling } = moveOf(reading, flow);
  return keepWhere(flow.ruling ?? { ...flow.recalled?.ruling, ...flow.within?.ruling }, (_value, key) =>
    Object.hasOwn(ruling, key),
  );
}

export function readRuling(reading: Reading, flow: MoveFlow, given: Values = {}): Values | Refusal {
  const ruling = { ...standingRuling(reading, flow), ...given };
  return readValues(moveOf(reading, flow).ruling, ruling, flowChoices(reading, flow), ['ruling']);
}

/** Whether the GM ruled on it beforehand, in terms that fit this move. */
function wasRuledOn(reading: Reading, flow: MoveFlow): boolean {
  const given = flow.within?.ruling;
  return given !== undefined && !(readRuling(reading, flow, given) instanceof Refusal);
}

export function needsNoJudgement(reading: Reading, flow: MoveFlow): boolean {
  if (flow.judged || flow.concerns.length > 0 || flow.helpers.length > 0) return false;
  if (flow.within?.ruling) return wasRuledOn(reading, flow);
  if (gmChecksEveryMove.of(reading.state)) return false;
  const { check } = moveOf(reading, flow);
  if (typeof check === 'boolean' ? check : holds(reading, check, flowScope(reading, flow))) return false;
  return !(readRuling(reading, flow) instanceof Refusal);
}

export function passByItself(table: Table, flow: MoveFlow): void {
  const ruling = readRuling(table, flow);
  if (ruling instanceof Refusal) throw new Error(`"${flow.id}" passed the check without a ruling.`);
  table.record(moveChecked, { stable: true, automatic: !flow.within?.ruling, ruling });
}
