import type { z } from 'zod';
import type { Scales } from '../../../common/scale.js';
import { isList, isRecord } from '../../../core/records.js';
import type { Verdict } from '../../../core/refusal.js';
import { error, type Fault } from '../pack/fault.js';
import type { StartingSheet } from '../pack/format.js';
import { shapeFaults } from '../pack/shape.js';
import { scalesIn } from '../pack/sheets.js';
import { at, eachAt, type Place } from './place.js';
import { lintRole, lintSheetName } from './sheet-names.js';

declare module '../../../core/game.js' {
  interface Rules {
    /** What may be written on a sheet. */
    sheetEntry: z.ZodType;
    /** Whether an empty campaign with these scales would take such a character. */
    refuseNewcomer(entry: object, scales: Scales): Verdict;
  }
}

const keysOf = (value: unknown): string[] => Object.keys(isRecord(value) ? value : {});

function lintSheet({ name, sheet }: StartingSheet, place: Place): Fault[] {
  const { rules, others, pack } = place.company;
  const misshapen = shapeFaults(rules.sheetEntry, sheet, place.path);
  if (misshapen.length > 0) return misshapen;
  const refusal = rules.refuseNewcomer({ name, ...sheet }, scalesIn([...others, pack]));
  const why = refusal?.detail.replace(/\.$/, '');
  return [
    ...(['attribute', 'resource'] as const).flatMap((kind) =>
      keysOf(sheet[`${kind}s`]).flatMap((key) => lintSheetName(kind, key, at(place, `${kind}s`, key))),
    ),
    ...eachAt(at(place, 'roles'), isList(sheet.roles) ? sheet.roles.map(String) : [], lintRole),
    ...(why === undefined
      ? []
      : [error('bad-value', place.path, `no character can have this sheet: ${why}`, 'Correct it.')]),
  ];
}

export function lintStartingSheets(within: Place): Fault[] {
  return eachAt(within, within.company.pack.startingSheets, (each, place) =>
    lintSheet(each, at(place, 'sheet')),
  );
}
