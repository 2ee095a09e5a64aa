import { z } from 'zod';
import { listOf, nameField, type Parsed, textField } from '../../../core/fields.js';
import { own, sameJson } from '../../../core/records.js';
import { remembered } from '../../../core/remembered.js';
import { findMeant, folded } from '../../../core/words.js';
import { glyphsField } from './glyphs.js';

const SCHOOLS = [
  'projection',
  'alteration',
  'dimensionalism',
  'divination',
  'illusionism',
  'animation',
  'abjuration',
  'soul-magic',
] as const;

const KINDS_OF_ABJURATION: Record<string, string> = { ward: 'abjuration', negation: 'abjuration' };

function asSchool(typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  const id = folded(typed).replaceAll(' ', '-');
  return own(KINDS_OF_ABJURATION, id) ?? id;
}

export const schoolField = z.preprocess(asSchool, z.enum(SCHOOLS)).nonoptional();

/** The five things that a caster declares. */
export const spellFields = {
  intent: textField,
  school: schoolField,
  glyphs: glyphsField.min(1),
  scale: z.strictObject({ effect: nameField, range: nameField, area: nameField, duration: nameField }),
  tags: listOf(nameField).default([]),
};
export type Spell = Parsed<typeof spellFields>;

/** A spell inside a declaration, which may hold more. */
export const spellField = z.object(spellFields);

export function spellOf({ intent, school, glyphs, scale, tags }: Spell): Spell {
  return { intent, school, glyphs, scale, tags };
}

type Form = (text: string) => string;

const asSet = (words: readonly string[], form: Form = folded): string[] =>
  [...new Set(words.map(form))].sort();

const fingerprintIn = remembered((form: Form) =>
  remembered(({ intent, school, glyphs, scale, tags }: Spell): string => {
    const words = [intent, school, scale.effect, scale.range, scale.area, scale.duration];
    return JSON.stringify([words.map(form), asSet(glyphs, form), asSet(tags, form)]);
  }),
);

/** Whether two spells have one school and one stack, so that the GM may count them as one pattern. */
export function areAlike(a: Spell, b: Spell): boolean {
  return a.school === b.school && sameJson(asSet(a.glyphs), asSet(b.glyphs));
}

/** Two declarations are one pattern when they agree but for how they were typed, and the order of glyphs and tags. */
export function findSame<T extends Spell>(spells: readonly T[], spell: Spell): T | undefined {
  return findMeant(
    spells,
    (other, form) =>
      other.school === spell.school && fingerprintIn(form)(other) === fingerprintIn(form)(spell),
  );
}
