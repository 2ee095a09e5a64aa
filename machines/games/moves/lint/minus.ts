import { shortened } from '../../../core/words.js';
import { error, type Fault, warning } from '../pack/fault.js';
import { wordsToSheet, wrongTurn } from './names.js';
import type { Place } from './place.js';

/** The first hyphen of a last word after which come only numbers and dice. */
const TAKEN_AWAY = /(-(\d+|\d*d\d+))+$/;

/** Whether a reference names something. Deep in a sheet, only play can tell. */
function isNamed(words: readonly string[], { names, company }: Place): boolean | undefined {
  if (wrongTurn(names, words)) return false;
  const index = wordsToSheet(names, words);
  const [part, name] = index === undefined ? [] : words.slice(index);
  if (part === undefined) return true;
  if (!company.rules.sheetFields.includes(part)) return false;
  if (name === undefined) return true;
  if (part === 'attributes') return company.attributes.includes(name);
  return part === 'resources' || part === 'maxResources' ? company.resources.includes(name) : undefined;
}

/** A hyphen is part of a name, so `$sheet.wounds-1` is no subtraction, and would count as 0. */
export function lintMinus(path: string, place: Place): Fault | undefined {
  const [tail] = TAKEN_AWAY.exec(path) ?? [];
  const isWhole = isNamed(path.split('.'), place);
  if (tail === undefined || isWhole) return undefined;
  // The longest name wins, since `slot-1-2` may be 2 less than `slot-1`.
  const cuts = [...tail.matchAll(/-/g)].map(({ index }) => path.length - tail.length + index);
  const cut = cuts.findLast((at) => isNamed(path.slice(0, at).split('.'), place) !== false);
  if (cut === undefined) return undefined;
  return (isWhole === false ? error : warning)(
    'unknown-reference',
    place.path,
    `${shortened(`$${path}`)} is read as one name, since a hyphen is part of a name`,
    `Did you mean "$${path.slice(0, cut)}${path.slice(cut).replaceAll('-', ' - ')}"?`,
  );
}
