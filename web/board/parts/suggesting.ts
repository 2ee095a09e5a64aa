import { only } from '../../ui/values';
import type { Habits } from './game';

/** For a command whose example is always a sound first guess at these fields. */
export const suggesting =
  (...fields: string[]): NonNullable<Habits['suggested']> =>
  (example) =>
    only(example, fields);
