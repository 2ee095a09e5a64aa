import type { z } from 'zod';
import { own } from './records.js';
import type { State } from './state.js';
import type { Table } from './table.js';

export interface Setting<T = unknown> {
  name: string;
  schema: z.ZodType<T>;
  standard: T;
  /** A campaign stored before the setting existed has the standard value. */
  of(state: State): T;
  /** Brings the game into line with a new value. */
  changed?(table: Table, before: T): void;
}

export function defineSetting<T>(
  name: string,
  schema: z.ZodType<T>,
  standard: NoInfer<T>,
  changed?: Setting<T>['changed'],
): Setting<T> {
  return {
    name,
    schema,
    standard,
    changed,
    of: (state) => schema.parse(own(state.settings, name) ?? standard),
  };
}
