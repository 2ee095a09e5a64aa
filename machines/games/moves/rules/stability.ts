import { z } from 'zod';
import { holds } from '../../../core/condition.js';
import type { Reading } from '../../../core/game.js';
import { keepWhere, sameJson } from '../../../core/records.js';
import { Refusal } from '../../../core/refusal.js';
import { defineSetting } from '../../../core/setting.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import type { Values } from '../pack/field.js';
import { moveOf } from '../pack/library.js';
import { moveChecked, moveQuestioned } from './events.js';
import { type Concern, type MoveFlow, targetsOf } from './flow.js';
import { lacking } from './requirements.js';
import { flowSurroundings, flowScope } from './scope.js';
import { pathsIn } from '../../../core/reference.js';
import { needsTheGmsEye } from './screen.js';
import { readValues, refuseStray } from './values.js';

export const gmChecksEveryMove = defineSetting(
  'gmChecksEveryMove',
  z.boolean().meta({ title: 'The GM checks every move' }),
  false,
);

/** What the service can see to be unstable about a declaration. */
export function concernsOf(reading: Reading, flow: MoveFlow): Concern[] {
  const scope = flowScope(reading, flow);
  const ofThePack = moveOf(reading, flow).concerns.flatMap((concern) => {
    const text = lacking(reading, concern, scope);
    return text === undefined ? [] : [{ text, binding: concern.binding }];
  });
  const { side } = sheetOf(reading.state, flow.character);
  const fallen = targetsOf(flow)
    .map((id) => sheetOf(reading.state, id))
    .filter((sheet) => sheet.down && sheet.side !== side && !sheet.hidden)
    .map(({ name }) => `${name} is down already.`);
  const unseen = needsTheGmsEye(reading, moveOf(reading, flow), scope)
    ? 'It depends on what only the GM knows.'
    : [];
  return [
    ...[flow.needsWord ?? [], fallen, unseen].flat().map((text) => ({ text, binding: false })),
    ...ofThePack,
  ];
}

/** Whether a binding concern stands, whatever the GM rules. */
export function canNeverPass(reading: Reading, flow: MoveFlow): boolean {
  return moveOf(reading, flow).concerns.some(
    (concern) =>
      concern.binding &&
      !pathsIn(concern).some((path) => path.startsWith('ruling')) &&
      lacking(reading, concern, flowScope(reading, flow)) !== undefined,
  );
}

export function listConcerns(table: Table, flow: MoveFlow): void {
  const concerns = concernsOf(table, flow);
  if (!sameJson(concerns, flow.concerns)) table.record(moveQuestioned, { concerns });
}

/** What the GM ruled last, on this flow or on what it recalls. */
export function standingRuling(reading: Reading, flow: MoveFlow): Values {
  const { ruling } = moveOf(reading, flow);
  const stillFits = (value: unknown, key: string): boolean =>
    Object.hasOwn(ruling, key) && !refuseStray(ruling, { [key]: value }, flowSurroundings(reading, flow), []);
  return keepWhere(flow.ruling ?? { ...flow.recalled?.ruling, ...flow.within?.ruling }, stillFits);
}

export function readRuling(reading: Reading, flow: MoveFlow, given: Values = {}): Values | Refusal {
  const ruling = { ...standingRuling(reading, flow), ...given };
  return readValues(moveOf(reading, flow).ruling, ruling, flowSurroundings(reading, flow), ['ruling']);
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

/** A move that its maker's budget has no room for, until the GM has said a word about it. */
export const isBesideTheRound = ({ needsWord, within, judged }: MoveFlow): boolean =>
  needsWord !== undefined && !within && !judged;

/** It needs the GM's word, and the GM did not pass it. */
export const wasDenied = ({ needsWord, stable }: MoveFlow): boolean =>
  needsWord !== undefined && stable === false;
