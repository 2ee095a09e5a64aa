import { z } from 'zod';
import { COUNTED, type Counted, inFittingOrder } from '../../common/scale.js';
import { defineEvent } from '../../core/event.js';
import { idField } from '../../core/fields.js';
import { keepWhere, own, sameJson, sortedEntries, sortedValues } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { type Sheet, sheetOf, withSheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { spelledOut } from '../../core/words.js';
import { enter, sheetSchema } from '../state/sheets.js';
import { sheetChanges } from '../state/differences.js';

export const sheetFitted = defineEvent({
  type: 'character.fitted',
  telling: () => 'detail',
  data: {
    character: idField,
    changes: sheetSchema.partial(),
    details: z.array(z.string()).describe('The changes, in words.'),
  },
  about: ({ character }) => [character],
  evolve: (state, { character, changes }) => withSheet(state, { ...sheetOf(state, character), ...changes }),
  sentence: ({ character, details }, nameOf) =>
    `The rules bring ${nameOf(character)}'s sheet up to date${details.length > 0 ? `: ${details.join('; ')}` : ''}.`,
});

function numberChanges(before: Sheet, after: Sheet, part: Counted): string[] {
  return sortedEntries(after[part]).flatMap(([name, value]) => {
    const was = own(before[part], name);
    const [earlier, most] = [before, after].map((it) =>
      part === 'resources' ? own(it.maxResources, name) : undefined,
    );
    if (was === value && earlier === most) return [];
    const shift = was === undefined || was === value ? value : `${was} → ${value}`;
    return `${spelledOut(name)} ${shift}${most === undefined ? '' : ` of ${most}`}`;
  });
}

function detailsOf(before: Sheet, after: Sheet): string[] {
  const { attributes, resources, maxResources } = before;
  return [
    ...COUNTED.flatMap((part) => numberChanges(before, after, part)),
    ...sheetChanges(before, { ...after, attributes, resources, maxResources }).sort(),
  ];
}

/** Brings all that follows from a sheet's numbers into line with them: defaults, bounds, the size of a Mana Track. */
export function fitSheet(table: Table, character: string): void {
  const before = sheetOf(table.state, character);
  const after = enter(table, before, {});
  if (after instanceof Refusal) return;
  const changes = keepWhere<unknown>(
    { ...after },
    (value, field) => value !== undefined && !sameJson(value, own<unknown>({ ...before }, field)),
  );
  if (Object.keys(changes).length === 0) return;
  table.record(sheetFitted, { character, changes, details: detailsOf(before, after) });
}

/** Ends every command. A maximum can read any part of its sheet, and a new pack speaks for those already in play. */
export function fitSheets(table: Table, before: State): void {
  const { characters, packs } = table.state;
  if (characters === before.characters && packs === before.packs) return;
  const hasScales = inFittingOrder(table.rules.scalesOf(table)).length > 0;
  if (!hasScales && packs === before.packs) return;
  for (const sheet of sortedValues(characters)) {
    const isTouched = packs !== before.packs || sheet !== own(before.characters, sheet.id);
    if (isTouched && (hasScales || sheet.maxResources)) fitSheet(table, sheet.id);
  }
}
