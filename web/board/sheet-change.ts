import { fieldsOf, isRecord, itemsOf } from '../ui/values';
import { inWords } from '../ui/words';
import { listOf, tableOf } from './games';
import { effectsText } from './parts/effects-text';
import type { Change, SheetPart } from './parts/game';
import { entryOf } from './parts/shapes';
import { nameOf } from './parts/wording';
import { ID_FIELDS, shiftText, termFor, valueText, wording } from './value-text';

const FLAGS: SheetPart['flags'] = {
  down: ['is down', 'is back up'],
  hidden: ['is hidden', 'is revealed'],
  hollow: ['is a Hollow', 'is no longer a Hollow'],
  ...tableOf(({ sheet }) => sheet?.flags),
};
const UNTOLD = new Set(listOf(({ sheet }) => sheet?.untold));
const GAME_KEYS = new Set<string>(listOf(({ sheet }) => sheet?.key));
const THINGS = tableOf(({ sheet }) => sheet?.things);
const CHANGES = tableOf(({ sheet }) => sheet?.changes);

/** The path starts at the character's id. */
export function sheetChange(change: Change): string | undefined {
  const { from, to, state } = change;
  const [id = '', ...path] = change.path;
  if (path.length === 0) return `${valueText(to ?? from, '')} ${to ? 'joins' : 'leaves'} the table`;

  const who = nameOf(state, id);
  const told = (label: string, text: string | undefined): string | undefined =>
    text && `${who}'s ${label}: ${text}`;
  const isOfGame = path.length > 1 && GAME_KEYS.has(path[0] ?? '');
  const [field = '', ...below] = isOfGame ? path.slice(1) : path;
  const [key, ...rest] = below;
  const [top = ''] = rest;

  if (field === 'attributes' || field === 'resources')
    return told(inWords(key ?? field), shiftText(from, to, ''));
  if (field === 'maxResources') return told(key ? `most ${inWords(key)}` : 'limits', shiftText(from, to, ''));
  if (UNTOLD.has(field) || UNTOLD.has(top)) return undefined;
  const flag = entryOf(FLAGS, field);
  if (flag) return `${who} ${flag[to ? 0 : 1]}`;
  if (field === 'name') return `${valueText(from, field)} is now called ${valueText(to, field)}`;
  const own = entryOf(CHANGES, field)?.({ ...change, path: below }, wording);
  if (own) return told(own.label, own.text);

  const thingsIn = entryOf(THINGS, field);
  if (!thingsIn || key === undefined) return told(termFor(key ?? field), shiftText(from, to, key ?? field));
  const part = rest.at(-1);
  if (part === undefined)
    return told(termFor(field), shiftText([from].filter(isRecord), [to].filter(isRecord), field));
  const sheet = entryOf(state.characters, id);
  const thing = (sheet && thingsIn(sheet))?.find((one) => one.id === key)?.name ?? inWords(key);
  if (top === 'effects')
    return `What ${who}'s “${thing}” does: ${effectsText(itemsOf(to).map(fieldsOf)) || 'nothing'}`;
  const thingFlag = entryOf(FLAGS, part);
  if (thingFlag) return `${who}'s ${thing} ${thingFlag[to ? 0 : 1]}`;
  return told(`${termFor(part)} for “${thing}”`, shiftText(from, to, ID_FIELDS.has(top) ? top : part));
}
