import type { Effect } from '../../../core/effect.js';
import { idField } from '../../../core/fields.js';
import { isList, isRecord, own } from '../../../core/records.js';
import { pathsIn } from '../../../core/reference.js';
import { remembered } from '../../../core/remembered.js';
import type { Move, Pack } from './compile.js';

/** Every word that stands under this key, at any depth of a move or a pack. */
export function mentionsOf(key: string, value: unknown): string[] {
  if (isList(value)) return value.flatMap((item) => mentionsOf(key, item));
  if (!isRecord(value)) return [];
  const here = own(value, key);
  return [...(typeof here === 'string' ? [here] : []), ...mentionsOf(key, Object.values(value))];
}

const rolesTested = (value: unknown): unknown[] => {
  if (!isList(value) && !isRecord(value)) return [];
  const here = isRecord(value) && value.type === 'has-role' ? [value.role] : [];
  return [...here, ...Object.values(value).flatMap(rolesTested)];
};

/** The roles on a sheet that a pack lists, asks for or gives. */
export const rolesIn = remembered((pack: Pack): string[] => {
  const given = pack.startingSheets.flatMap(({ sheet }) => sheet.roles);
  const all = [...pack.roles, ...mentionsOf('for', pack), ...rolesTested(pack), ...given];
  return [...new Set(all)].flatMap((role) => idField.safeParse(role).data ?? []);
});

/** The first word of every reference in a part of a move. */
export const referencesIn = (value: unknown): string[] =>
  pathsIn(value).flatMap((path) => path.split('.', 1));

/** Every effect that a move can have. */
export const effectsIn = remembered(
  ({ afterCheck, cost, bands, always, finally: last }: Move): readonly Effect[] => {
    const inBands = bands.flatMap((band) => [
      ...band.effects,
      ...band.asks.flatMap((ask) => ('options' in ask ? ask.options.flatMap(({ effects }) => effects) : [])),
      ...band.finally,
    ]);
    return [...afterCheck, ...cost, ...inBands, ...always, ...last];
  },
);
