import { z } from 'zod';
import { effectsField } from '../../../core/effect.js';
import { countField, idField, nameField, textField } from '../../../core/fields.js';
import type { Sheet } from '../../../core/sheet.js';
import { freshId, shortened } from '../../../core/words.js';
import { areAlike, findSame, type Spell, spellField, spellFields, spellOf } from './spell.js';

export const CLOCK_SEGMENTS = 4;

/** What a pattern remembers of the GM's last ruling on it. */
export const castRulingFields = {
  baseCost: countField.default(1),
  highlyAmbitious: z.boolean().optional(),
  outOfReady: z.boolean().optional(),
  beyondSafeTier: z.boolean().optional(),
};

export const statusSchema = z.enum(['developing', 'provisional', 'mastered']);
export const benefitSchema = z.enum(['reduce-cost', 'ignore-complication']);

export const patternSchema = z.strictObject({
  id: idField,
  name: z.string(),
  ...spellFields,
  segments: z.int().min(0).max(CLOCK_SEGMENTS).describe('Its Spell Clock.'),
  status: statusSchema,
  ruling: z.strictObject(castRulingFields).optional(),
  requirements: z.array(textField).max(2).optional(),
  flaw: nameField.optional(),
  benefit: benefitSchema.optional().describe('It works when the GM confirms the requirements.'),
  riskSignature: textField.optional().describe('What the Grimoire says can go wrong with it.'),
  effects: effectsField.optional().describe('What a hit with it does to its targets.'),
});
export type Pattern = z.output<typeof patternSchema>;

export const formulaSchema = z.strictObject({ pattern: idField, name: z.string(), status: statusSchema });

declare module '../../../core/sheet.js' {
  interface Sheet {
    /** Empty for a caster with no limit. */
    schools?: string[];
    patterns?: Pattern[];
    /** The patterns that are written down: Mastered spells and Provisional Theses. */
    grimoire?: z.output<typeof formulaSchema>[];
  }
}

/** The only way to set a sheet's patterns, so that its Grimoire always agrees with them. */
export function withPatterns(sheet: Sheet, patterns: Pattern[]): Sheet {
  const written = patterns.filter(({ status }) => status !== 'developing');
  return {
    ...sheet,
    patterns,
    grimoire: written.map(({ id, name, status }) => ({ pattern: id, name, status })),
  };
}

export function changePattern(sheet: Sheet, id: string, change: (pattern: Pattern) => Pattern): Sheet {
  return withPatterns(
    sheet,
    (sheet.patterns ?? []).map((pattern) => (pattern.id === id ? change(pattern) : pattern)),
  );
}

export function patternById(sheet: Sheet, id: string | undefined): Pattern | undefined {
  return sheet.patterns?.find((pattern) => pattern.id === id);
}

export function newPattern(
  known: readonly Pattern[],
  spell: Spell,
  name = shortened(spell.intent.trim()),
): Pattern {
  const id = freshId(name, 'pattern', (taken) => known.some((pattern) => pattern.id === taken));
  return { id, name, ...spellOf(spell), segments: 0, status: 'developing' };
}

/** How a pack hands a cast to the named conditions and effects: its declaration, and the GM's ruling. */
export const castFields = {
  spell: spellField,
  ruling: z
    .object({ ...castRulingFields, fileUnder: nameField.optional(), requirementsMet: z.boolean().optional() })
    .prefault({}),
};
export type Cast = z.output<z.ZodObject<typeof castFields>>;

/** The pattern that a cast counts as: the one that the GM filed it under, or the one that it repeats. */
export function patternOf(sheet: Sheet, { spell, ruling }: Cast): Pattern | undefined {
  const filed = patternById(sheet, ruling.fileUnder);
  return filed && areAlike(filed, spell) ? filed : findSame(sheet.patterns ?? [], spell);
}
