import { z } from 'zod';
import { listOf, nameField, type Parsed, textField } from '../core/fields.js';
import { own } from '../core/records.js';
import { folded } from '../core/words.js';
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

const asSet = (words: readonly string[]): string[] => [...new Set(words.map(folded))].sort();

function fingerprint({ intent, school, glyphs, scale, tags }: Spell): string {
  const words = [intent, school, scale.effect, scale.range, scale.area, scale.duration];
  return JSON.stringify([words.map(folded), asSet(glyphs), asSet(tags)]);
}

/** Two declarations are one pattern when they agree but for spacing, case, and the order of glyphs and tags. */
export function findSame<T extends Spell>(spells: readonly T[], spell: Spell): T | undefined {
  const wanted = fingerprint(spell);
  return spells.find((other) => other.school === spell.school && fingerprint(other) === wanted);
}
