import { z } from 'zod';
import { listOf, objectOf, type Parsed } from '../../core/fields.js';
import { advance } from '../../core/machine.js';
import { invalidAt, parse, type Path } from '../../core/parse.js';
import { keepWhere, mapValues } from '../../core/records.js';
import { allOrRefusal, Refusal, type Verdict } from '../../core/refusal.js';
import { refuseSender } from '../../core/command.js';
import type { Table } from '../../core/table.js';
import type { Fight } from '../flow.js';

type Narrowing = Record<string, z.ZodType | undefined>;

export interface OneOrMany<Item> {
  /** The fields of one item, each optional, beside a list of items under `intents`. */
  fields: z.ZodRawShape;
  itemsOf(command: Record<string, unknown>): { item: Item; path: Path }[] | Refusal;
  /** The fields for an action about one intent. */
  asOne: Narrowing;
  /** The fields for an action about several, whose items have these fields narrowed. */
  asMany(narrowed: Narrowing): Narrowing;
}

const advanceField = z
  .boolean()
  .optional()
  .describe('For a GM: also do what combat.advance would, afterwards.');

/** Lets a command take one intent or a list, so that a routine round needs few commands. */
export function oneOrMany<S extends Record<string, z.ZodType>>(shape: S): OneOrMany<Parsed<S>> {
  const one = objectOf(shape);
  return {
    fields: {
      ...mapValues(shape, (field) => field.optional()),
      intents: listOf(one).min(1).optional(),
      advance: advanceField,
    },
    itemsOf(command) {
      const beside = keepWhere(command, (value, key) => Object.hasOwn(shape, key) && value !== undefined);
      const [stray] = Object.keys(beside);
      const many = Array.isArray(command.intents);
      if (many && stray !== undefined)
        return invalidAt([stray], 'belongs in an item of `intents`, when there is that list');
      return allOrRefusal([command.intents ?? beside].flat(), (given, index) => {
        const path = many ? ['intents', index] : [];
        const item = parse(one, given, path);
        return item instanceof Refusal ? item : { item, path };
      });
    },
    asOne: { ...shape, intents: undefined },
    asMany(narrowed) {
      const fields = Object.entries<z.ZodType | undefined>({ ...shape, ...narrowed }).flatMap(
        ([key, field]) => (field ? [[key, field] as const] : []),
      );
      return {
        ...mapValues(shape, () => undefined),
        intents: listOf(z.strictObject(Object.fromEntries(fields))).min(1),
      };
    },
  };
}

export function advanceIfAsked(table: Table, fight: Fight, command: Record<string, unknown>): Verdict {
  if (!command.advance) return undefined;
  return refuseSender(table.seat, 'combat.advance', 'gm') ?? advance(table, fight.id, 'combat.advance');
}
