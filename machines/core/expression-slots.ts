import { z } from 'zod';
import type { Path } from './parse.js';
import { isList, isRecord, keepWhere, mapValues, own } from './records.js';
import { REFERENCE } from './reference.js';
import { remembered } from './remembered.js';

/** What one field of an effect or a condition takes, as far as expressions care. */
interface Slot {
  /** The least that it takes, if it takes a number. */
  least?: number;
  isFlag?: boolean;
  /** For one that takes words as well as numbers. */
  words?: z.core.$ZodType;
  item?: Slot;
  fields?: Record<string, Slot>;
}

const slotOf = remembered((schema: z.core.$ZodType): Slot => {
  if (schema instanceof z.ZodNumber) return { least: schema.minValue ?? -Infinity };
  if (schema instanceof z.ZodBoolean) return { isFlag: true };
  if (schema instanceof z.ZodArray) return { item: slotOf(schema.element) };
  if (schema instanceof z.ZodObject)
    return { fields: mapValues<z.core.$ZodType, Slot>(schema.shape, slotOf) };
  if (schema instanceof z.ZodUnion) {
    const least = schema.options.map((option) => slotOf(option).least).find((it) => it !== undefined);
    return least === undefined ? {} : { least, words: schema };
  }
  const isWrapper = [z.ZodOptional, z.ZodDefault, z.ZodPrefault, z.ZodNullable].some(
    (kind) => schema instanceof kind,
  );
  const { def } = schema._zod;
  return isWrapper && 'innerType' in def && def.innerType instanceof z.ZodType ? slotOf(def.innerType) : {};
});

/** A text that stands where a number or a flag is wanted. */
export interface Spot {
  text: string;
  wanted: 'amount' | 'condition';
  least: number;
  path: Path;
}

export interface Filling {
  expression: (spot: Spot) => unknown;
  /** For all the rest. By default it stays as it is. */
  other?: (written: unknown, path: Path) => unknown;
}

function spotOf({ least, isFlag, words }: Slot, text: string, path: Path): Spot | undefined {
  if (isFlag) return { text, path, wanted: 'condition', least: 0 };
  if (least === undefined) return undefined;
  const mayBeWords = words && (REFERENCE.test(text) || z.safeParse(words, text).success);
  return mayBeWords ? undefined : { text, path, wanted: 'amount', least };
}

function filled(slot: Slot, written: unknown, path: Path, filling: Filling): unknown {
  const { item, fields } = slot;
  const spot = typeof written === 'string' && spotOf(slot, written, path);
  if (spot) return filling.expression(spot);
  if (item && isList(written))
    return written.map((one, index) => filled(item, one, [...path, index], filling));
  if (fields && isRecord(written))
    return mapValues(written, (value, key) => filled(own(fields, key) ?? {}, value, [...path, key], filling));
  return filling.other ? filling.other(written, path) : written;
}

/** Rewrites the fields of an effect or a condition. Their schema says which of the texts are expressions. */
export function fillSlots(schema: z.ZodType, written: object, filling: Filling): Record<string, unknown> {
  const fields = filled(slotOf(schema), written, [], filling);
  return isRecord(fields) ? keepWhere(fields, (value) => value !== undefined) : {};
}

export function spotsIn(schema: z.ZodType, written: object): Spot[] {
  const spots: Spot[] = [];
  fillSlots(schema, written, { expression: (spot) => spots.push(spot) });
  return spots;
}
