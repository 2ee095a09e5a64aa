import { itemsOf, only } from '../../ui/values';
import type { Habits } from './game';

/** For a command whose example is always a sound first guess at these fields. */
export const suggesting =
  (...fields: string[]): NonNullable<Habits['suggested']> =>
  (example) =>
    only(example, fields);

/** For a spell or an item. An example that is aimed at its own user is only a placeholder. */
export const suggestingAim: NonNullable<Habits['suggested']> = (example) =>
  itemsOf(example.targets).every((target) => target === example.character) ? {} : only(example, ['targets']);
