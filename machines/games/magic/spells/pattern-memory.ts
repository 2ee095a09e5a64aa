import { z } from 'zod';
import type { Memory, NamedEntry } from '../../../common/memory.js';
import { effectsField } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { idField } from '../../../core/fields.js';
import { sameJson } from '../../../core/records.js';
import type { Sheet } from '../../../core/sheet.js';
import { castFields, changePattern, type Pattern, patternById, patternOf } from './pattern.js';

export const patternEffectsKept = defineSheetEvent({
  type: 'pattern.effectsKept',
  telling: () => 'detail',
  data: { pattern: idField, name: z.string(), effects: effectsField },
  change: (sheet, { pattern, effects }) => changePattern(sheet, pattern, (old) => ({ ...old, effects })),
  sentence: (who, { name }) => `What ${who}'s "${name}" does is on record`,
});

const castSchema = z.object(castFields);

function patternMeant(sheet: Sheet, { id, declaration, ruling }: NamedEntry): Pattern | undefined {
  const cast = castSchema.safeParse({ spell: declaration, ruling }).data;
  return cast ? patternOf(sheet, cast) : patternById(sheet, id);
}

/** A pattern does what the GM last ruled that it does. */
export const patternMemory: Memory = {
  recall: (sheet, entry) => patternMeant(sheet, entry)?.effects,
  keep(table, sheet, entry, effects) {
    const pattern = patternMeant(sheet, entry);
    if (!pattern || sameJson(pattern.effects, effects)) return;
    table.record(patternEffectsKept, {
      character: sheet.id,
      pattern: pattern.id,
      name: pattern.name,
      effects,
    });
  },
};
