import { z } from 'zod';
import type { Fields, Narrowing } from '../../../core/command.js';
import { listOf, objectOf, type Parsed } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { invalidAt, parse, type Path } from '../../../core/parse.js';
import { type Checked, oneByOne } from '../../../core/plan.js';
import { keepWhere, mapValues } from '../../../core/records.js';
import { allOrRefusal, Refusal } from '../../../core/refusal.js';
import type { Fight } from '../state/flow.js';
import { now } from '../state/intents.js';

export interface OneOrMany<Item> {
  /** The fields of one item, each optional, beside a list of items under `intents`. */
  fields: z.ZodRawShape;
  check(
    moment: Moment,
    fight: Fight,
    command: Fields,
    checkItem: (moment: Moment, fight: Fight, item: Item, path: Path) => Checked,
  ): Checked;
  /** The fields for an action about one intent. */
  asOne: Narrowing;
  /** The fields for an action about several, whose items have these fields narrowed. */
  asMany(narrowed: Narrowing): Narrowing;
}

/** Lets a command take one intent or a list, so that a routine round needs few commands. */
export function oneOrMany<S extends Record<string, z.ZodType>>(shape: S): OneOrMany<Parsed<S>> {
  const one = objectOf(shape);
  return {
    fields: {
      ...mapValues(shape, (field) => field.optional()),
      intents: listOf(one).min(1).optional(),
    },
    check(moment, fight, command, checkItem) {
      const beside = keepWhere(command, (value, key) => Object.hasOwn(shape, key) && value !== undefined);
      const [stray] = Object.keys(beside);
      const many = Array.isArray(command.intents);
      if (many && stray !== undefined)
        return invalidAt([stray], 'belongs in an item of `intents`, when there is that list');
      const items = allOrRefusal([command.intents ?? beside].flat(), (given, index) => {
        const path = many ? ['intents', index] : [];
        const item = parse(one, given, path);
        return item instanceof Refusal ? item : { item, path };
      });
      if (items instanceof Refusal) return items;
      return oneByOne(moment, items, (then, { item, path }) => checkItem(then, now(then, fight), item, path));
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
