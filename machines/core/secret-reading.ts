import type { Reading } from './game.js';
import { isList, isRecord, own } from './records.js';
import { fill, isScreened, pathsIn, readsSecret, type Scope } from './reference.js';
import { remembered } from './remembered.js';

interface Reads {
  paths: string[];
  /** Whom its named conditions test, and whom its effects land on. */
  subjects: { type: string; who: unknown }[];
}

function subjectsIn(written: unknown): Reads['subjects'] {
  if (isList(written)) return written.flatMap(subjectsIn);
  if (!isRecord(written)) return [];
  const { type, of, to: who = of } = written;
  return [...(typeof type === 'string' && who ? [{ type, who }] : []), ...subjectsIn(Object.values(written))];
}

const readsOf = remembered((written: object): Reads => ({
  paths: [...new Set(pathsIn(written))].filter((path) => path.includes('.') && !path.startsWith('sheet.')),
  subjects: subjectsIn(written),
}));

/** Whether this part of a pack would give away something of a hidden or veiled character other than the actor. */
export function restsOnSecret(reading: Reading, written: object, scope: Scope): boolean {
  const { paths, subjects } = readsOf(written);
  const isSecret = ({ type, who }: Reads['subjects'][number]): boolean =>
    [fill(reading, who, scope)].flat(2).some((id) => {
      const sheet =
        typeof id === 'string' && id !== scope.actor ? own(reading.state.characters, id) : undefined;
      return !!sheet && (reading.rules.conditions.get(type)?.outward ? sheet.hidden : isScreened(sheet));
    });
  return paths.some((path) => readsSecret(reading, scope, path, scope.actor)) || subjects.some(isSecret);
}
