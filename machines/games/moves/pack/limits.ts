import { LIMITS } from '../../../core/limits.js';
import { checkJson, type Path } from '../../../core/parse.js';
import { isList, isRecord, mapValues } from '../../../core/records.js';
import { REFERENCE_IN_TEXT } from '../../../core/reference.js';
import { error, type Fault } from './fault.js';

/** The most that a pack holds. Exports must go on importing, so none of these may be lowered. */
export const PACK_LIMITS = {
  /** Of its file, as UTF-8. */
  bytes: 256 * 1024,
  /** Characters of its keys and texts, with every alias written out. */
  characters: 250_000,
  /** Texts, numbers, lists and mappings, counted in the same way. */
  values: 25_000,
  moves: 200,
  alterations: 200,
  resources: 50,
  startingSheets: 30,
  bands: 12,
  /** In one band. */
  asks: 10,
  /** In one ask. */
  options: 40,
  /** In one list of effects, modifiers, requirements or helpers, and in one set of fields or flags. */
  entries: 40,
  /** In one text. */
  references: 20,
  conditionLevels: 8,
  groupLevels: 4,
  /** A command holds a pack two levels down. */
  levels: LIMITS.nesting - 2,
} as const;

const HOLD_CONDITIONS = ['when', 'unless', 'that', 'check', 'mayIgnore'];

function isDeeper(condition: unknown, levels: number): boolean {
  const parts = isRecord(condition) ? (condition.any ?? condition.not) : condition;
  if (levels === 0) return true;
  if (isList(parts)) return parts.some((part) => isDeeper(part, levels - 1));
  return isRecord(condition) && parts !== undefined && isDeeper(parts, levels - 1);
}

const LISTS = [
  'effects',
  'cost',
  'always',
  'finally',
  'afterCheck',
  'whenEmpty',
  'whenFull',
  'modifiers',
  'requires',
  'concerns',
  'helpers',
];
const SETS = ['declaration', 'ruling', 'fields', 'flags'];

const MOST_UNDER = new Map<unknown, number>([
  ...(['moves', 'alterations', 'resources', 'startingSheets', 'bands', 'asks', 'options'] as const).map(
    (key) => [key, PACK_LIMITS[key]] as const,
  ),
  ...[...LISTS, ...SETS].map((key) => [key, PACK_LIMITS.entries] as const),
]);

function excessIn(value: unknown, path: Path, groups: number): Fault | undefined {
  const { levels, groupLevels, conditionLevels, references } = PACK_LIMITS;
  const over = (message: string, fix: string): Fault => error('too-big', path, message, fix);
  const key = String(path.at(-1));
  if (path.length > levels) return over(`this nests deeper than ${levels} levels`, 'Flatten it.');
  if (groups > groupLevels) return over(`groups of fields nest at most ${groupLevels} deep`, 'Flatten them.');
  if ((HOLD_CONDITIONS.includes(key) || path.at(-2) === 'flags') && isDeeper(value, conditionLevels))
    return over(`a condition nests at most ${conditionLevels} deep`, 'Flatten it.');
  if (typeof value === 'string' && (value.match(REFERENCE_IN_TEXT)?.length ?? 0) > references)
    return over(`a text holds at most ${references} references`, 'Use fewer.');
  // An alteration has its options under the id of their ask.
  const most = isList(value) && path.at(-2) === 'options' ? PACK_LIMITS.options : MOST_UNDER.get(key);
  const size = isList(value) || isRecord(value) ? Object.keys(value).length : 0;
  if (most === undefined || size <= most) return undefined;
  return over(`"${key}" holds at most ${most} entries, and has ${size}`, `Take ${size - most} out.`);
}

/** The first place where unchecked data is too big or too deep for a pack. It looks no further than that. */
export function excessOf(source: unknown): Fault | undefined {
  let values = 0;
  let characters = 0;

  function measure(value: unknown, path: Path, within: number): Fault | undefined {
    const key = path.at(-1);
    characters += (typeof key === 'string' ? key.length : 0) + (typeof value === 'string' ? value.length : 0);
    if (++values > PACK_LIMITS.values || characters > PACK_LIMITS.characters) {
      const most = `${PACK_LIMITS.values} values and ${PACK_LIMITS.characters} characters`;
      const message = `a pack holds at most ${most} with its aliases written out, and here it passes that`;
      return error('too-big', path.slice(0, 2), message, 'Split it into two packs, or repeat less.');
    }
    const groups = within + Number(isRecord(value) && value.type === 'group');
    const excess = excessIn(value, path, groups);
    if (excess) return excess;
    const unstorable = checkJson(isRecord(value) ? mapValues(value, () => 0) : isList(value) ? [] : value);
    if (unstorable) return error('bad-value', path, unstorable.detail, 'Remove it.');
    for (const [step, part] of isList(value)
      ? value.entries()
      : Object.entries(isRecord(value) ? value : {})) {
      const fault = measure(part, [...path, step], groups);
      if (fault) return fault;
    }
    return undefined;
  }

  return measure(source, [], 0);
}
