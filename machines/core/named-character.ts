import type { Effect } from './effect.js';
import type { Reading } from './game.js';
import { own } from './records.js';
import { fill, type Scope } from './reference.js';

/** The field in which an effect names a second character, if its kind has one and it is written. */
export function namingIn({ rules }: Reading, effect: Effect): string | undefined {
  const kind = rules.effects.get(effect.type);
  const field = kind?.on === 'character' ? kind.names : undefined;
  return field !== undefined && effect[field] !== undefined ? field : undefined;
}

/** The one character in sight whom a field stands for. A hidden one is as good as nobody. */
export function oneInSight(reading: Reading, written: unknown, scope: Scope): string | undefined {
  const [id, another] = [fill(reading, written, scope)]
    .flat()
    .filter((named) => typeof named === 'string')
    .filter((named) => own(reading.state.characters, named)?.hidden === false);
  return another === undefined ? id : undefined;
}
