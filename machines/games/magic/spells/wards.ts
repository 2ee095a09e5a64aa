import { defineCondition } from '../../../core/condition.js';
import { nameField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import type { Sheet } from '../../../core/sheet.js';
import { quoted, titled } from '../../../core/words.js';
import { blindTo, notUnlocked, unknownGlyphs } from './glyphs.js';
import { type Pattern, patternById } from './pattern.js';
import { patternMemory } from './pattern-memory.js';
import { asEntry } from './spell-clock.js';

function unfitAsWard(sheet: Sheet, { name, school, status, glyphs }: Pattern): string | undefined {
  if (school !== 'abjuration')
    return `"${name}" is ${titled(school)}, and only an Abjuration spell deflects.`;
  if (status !== 'mastered') return `"${name}" is still ${status}, and only a Mastered spell deflects.`;
  return blindTo(sheet, glyphs) ?? notUnlocked(sheet, unknownGlyphs(sheet, glyphs));
}

const readyWards = (sheet: Sheet): Pattern[] =>
  (sheet.patterns ?? []).filter((pattern) => !unfitAsWard(sheet, pattern));

export const wards: Game = {
  conditions: [
    defineCondition({
      type: 'ward-ready',
      summary: 'This pattern, or else any, is a Mastered Abjuration spell with no locked glyph.',
      fields: { pattern: nameField.optional() },
      unmet(sheet, { pattern: id }) {
        if (id === undefined && readyWards(sheet).length > 0) return undefined;
        const closest =
          id === undefined
            ? sheet.patterns?.find(({ school }) => school === 'abjuration')
            : patternById(sheet, id);
        if (closest) return unfitAsWard(sheet, closest);
        return `${sheet.name} has no Mastered Abjuration spell${id === undefined ? '' : ` ${quoted(id)}`}.`;
      },
    }),
  ],
  lists: [
    {
      type: 'wards',
      summary: 'The spells that the character could deflect with.',
      entries: (sheet) => readyWards(sheet).map(asEntry),
      memory: patternMemory,
    },
  ],
};
