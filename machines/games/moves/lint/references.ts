import { isList, isRecord } from '../../../core/records.js';
import { REFERENCE, REFERENCE_IN_TEXT } from '../../../core/reference.js';
import { listed, nearest, shortened } from '../../../core/words.js';
import { error, type Fault, warning } from '../pack/fault.js';
import { wordsToSheet, type WrongTurn, wrongTurn } from './names.js';
import { at, eachAt, type Place } from './place.js';
import { lintSheetName } from './sheet-names.js';

const MOST_LISTED = 15;

const written = (words: readonly string[]): string => shortened(`$${words.join('.')}`);

export const wordsOf = (reference: string): string[] => reference.slice(1).split('.');

export const isReference = (value: unknown): value is string =>
  typeof value === 'string' && REFERENCE.test(value);

function fixOf(words: readonly string[], { index, known }: WrongTurn): string {
  const near = nearest(words[index] ?? '', known);
  if (near !== undefined) return `Did you mean ${written(words.with(index, near))}?`;
  const sound = words.slice(0, index);
  if (known.length === 0) return `Nothing stands under ${written(sound)}. Add it there, or remove this.`;
  const choices = known.slice(0, MOST_LISTED).map((name) => written([...sound, name]));
  return `Use ${listed(choices, 'or')}.`;
}

/** Under `$sheet`, packs have always been free to name what is not there, so only a near miss is told, as a warning. */
function lintSheet(words: readonly string[], index: number, place: Place): Fault[] {
  const [part = 'id', name] = words.slice(index);
  if (name !== undefined && part === 'attributes') return lintSheetName('attribute', name, place);
  if (name !== undefined && part === 'resources') return lintSheetName('resource', name, place);
  const known = [...place.company.rules.sheetFields];
  if (known.includes(part) || (words[0] === 'sheet' && nearest(part, known) === undefined)) return [];
  const message = `${written(words)} is not a part of every sheet`;
  const fault = words[0] === 'sheet' ? warning : error;
  return [{ ...fault('unknown-reference', place.path, message, fixOf(words, { index, known })), known }];
}

export function lintReference(words: readonly string[], place: Place): Fault[] {
  const turn = wrongTurn(place.names, words);
  if (turn) {
    const message = `${written(words)} stands for nothing here`;
    const set = wrongTurn(place.set, words);
    const known = set?.index === turn.index ? set.known : [];
    return [{ ...error('unknown-reference', place.path, message, fixOf(words, turn)), known }];
  }
  if (wrongTurn(place.set, words)) {
    const message = `${written(words)} is never set at this step`;
    return [warning('unset-reference', place.path, message, 'Use it after the step that sets it.')];
  }
  const index = wordsToSheet(place.names, words);
  return index === undefined ? [] : lintSheet(words, index, place);
}

/** Checks each `{$reference}` in a text. */
export function lintText(text: string | undefined, place: Place): Fault[] {
  return [...(text ?? '').matchAll(REFERENCE_IN_TEXT)].flatMap(([, path = '']) =>
    lintReference(path.split('.'), place),
  );
}

/** Checks every reference in a value that is filled in before it is used. */
export function lintReferences(value: unknown, place: Place): Fault[] {
  if (isList(value)) return eachAt(place, value, lintReferences);
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, part]) => lintReferences(part, at(place, key)));
  if (typeof value !== 'string') return [];
  if (!REFERENCE.test(value)) return lintText(value, place);
  return lintReference(wordsOf(value), place).map((fault) => ({ ...fault, within: [0, value.length] }));
}
