import type { z } from 'zod';
import { own } from './records.js';
import type { State } from './state.js';

export interface Setting<T = unknown> {
  name: string;
  schema: z.ZodType<T>;
  standard: T;
  /** A campaign stored before the setting existed has the standard value. */
  of(state: State): T;
}

export function defineSetting<T>(name: string, schema: z.ZodType<T>, standard: NoInfer<T>): Setting<T> {
  return { name, schema, standard, of: (state) => schema.parse(own(state.settings, name) ?? standard) };
}
