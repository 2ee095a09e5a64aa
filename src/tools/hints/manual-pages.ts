import type { Path } from '../../../machines/core/parse.js';
import { type Form, typeOf } from './forms.js';

const PACKS = 'designing/packs.md';
const EXPRESSIONS = 'designing/expressions.md';
const SHEETS = 'designing/sheets.md';

export const REFERENCES_PAGE = `${PACKS}#references`;

const BY_DEFINITION = new Map([
  ['Effect', 'reference/effects.md'],
  ['Condition', `${PACKS}#conditions`],
  ['Field', `${PACKS}#fields`],
  ['Ask', `${PACKS}#asks`],
  ['Option', `${PACKS}#asks`],
]);

const BY_KEY = new Map<PropertyKey, string>([
  ['moves', `${PACKS}#a-move`],
  ['alterations', `${PACKS}#alterations`],
  ['resources', SHEETS],
  ['startingSheets', SHEETS],
  ['asks', `${PACKS}#asks`],
  ['advantage', `${PACKS}#advantage-and-disadvantage`],
  ['disadvantage', `${PACKS}#advantage-and-disadvantage`],
  ['dice', `${EXPRESSIONS}#a-rolls-dice`],
  ['namedDice', `${EXPRESSIONS}#a-rolls-dice`],
  ['ifNone', `${EXPRESSIONS}#a-rolls-dice`],
]);

/** The part of the manual that tells of a key or a value of `form`, as a path under `docs`. */
export function manualPage(path: Path, form?: Form): string {
  const page = BY_DEFINITION.get(form?.definition ?? '');
  const effect = form?.definition === 'Effect' && typeOf(form);
  if (page) return effect ? `${page}#${effect}` : page;
  return path.map((step) => BY_KEY.get(step)).findLast(Boolean) ?? `${PACKS}#the-whole-pack`;
}
