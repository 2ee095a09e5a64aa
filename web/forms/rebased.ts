import { fieldsOf, isRecord, isSame, textOf } from '../ui/values';

const nameOf = (item: unknown): string =>
  textOf(fieldsOf(item).id ?? fieldsOf(item).name) || JSON.stringify(item);

const byName = (items: unknown[]): Map<string, unknown> => new Map(items.map((item) => [nameOf(item), item]));

function rebasedList(before: unknown[], edited: unknown[], now: unknown[]): unknown[] {
  const [old, mine, theirs] = [byName(before), byName(edited), byName(now)];
  // Items that are alike, such as cards, can't be followed one by one.
  if (old.size < before.length || mine.size < edited.length || theirs.size < now.length) return edited;
  return [...new Set([...mine.keys(), ...theirs.keys()])]
    .map((name) => rebased(old.get(name), mine.get(name), theirs.get(name)))
    .filter((item) => item !== undefined);
}

/** Makes the edits that led from `before` to `edited` on what there is `now`. Where both changed one value, the edit wins. */
export function rebased(before: unknown, edited: unknown, now: unknown): unknown {
  if (isSame(before, edited)) return now;
  if (isSame(before, now)) return edited;
  if (Array.isArray(edited) && Array.isArray(now))
    return rebasedList(Array.isArray(before) ? before : [], edited, now);
  if (!isRecord(edited) || !isRecord(now)) return edited;
  const old = fieldsOf(before);
  const fields = Object.keys({ ...now, ...edited }).map(
    (key) => [key, rebased(old[key], edited[key], now[key])] as const,
  );
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
