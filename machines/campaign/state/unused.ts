import { z } from 'zod';
import { pathsIn } from '../../core/reference.js';
import { remembered } from '../../core/remembered.js';
import type { Seat } from '../../core/seat.js';
import { knownSheets } from '../../core/sheet.js';
import type { PinnedPack, State } from '../../core/state.js';
import { games } from '../../games/games.js';
import { trustedPack } from '../../games/moves/pack/library.js';
import { mentionsOf, rolesIn } from '../../games/moves/pack/mentions.js';
import { proposalsFor } from './proposals.js';
import { sheetFor } from './sheets.js';

export const unusedSchema = z.strictObject({
  fields: z.array(z.string()).describe('Those of a sheet, a command or the settings.'),
  types: z.array(z.string()).describe('Effects, conditions and lists.'),
  roles: z.array(z.string()),
});
export type Unused = z.output<typeof unusedSchema>;

/** The field of a sheet that a reference reads. A pack's own resource may have the same name as one. */
const SHEET_FIELD = /^(?:sheet|actor|target|payer|(?:helpers|declaration|ruling|option)\.[^.]+)\.([^.]+)/;

/** What a pack or a sheet names, in its effects, conditions and references. */
const namedIn = remembered((written: object): Unused => ({
  fields: [
    ...pathsIn(written).flatMap((path) => SHEET_FIELD.exec(path)?.[1] ?? []),
    ...mentionsOf('number', written).flatMap((path) => path.split('.', 1)),
  ],
  types: [...mentionsOf('type', written), ...mentionsOf('from', written)],
  roles: [],
}));

const namedByPack = remembered(({ source = '' }: PinnedPack): Unused => {
  const pack = trustedPack(JSON.parse(source));
  const { fields, types } = namedIn(pack);
  const entered = pack.startingSheets.flatMap(({ sheet }) => Object.keys(sheet));
  return { fields: [...fields, ...entered], types, roles: rolesIn(pack) };
});

/**
 * What a campaign without the built-in packs has no use for: neither its packs name it, nor has play left a trace of it
 * on a sheet that this seat can read. Sheets and commands keep all of it, for the programs that count on that.
 */
export function unusedAt(viewpoint: { state: State; seat: Seat }): Unused | undefined {
  const { state, seat } = viewpoint;
  const isCreated = state.name !== '';
  if (!isCreated || state.packs.some(({ source }) => source === undefined)) return undefined;
  const sheets = [
    ...knownSheets(viewpoint).map((sheet) => sheetFor(seat, sheet)),
    ...proposalsFor(viewpoint).map(({ sheet }) => sheet),
  ];
  const named = [...state.packs.map(namedByPack), ...sheets.map(namedIn)];
  const isNamed = (kind: keyof Unused, words: readonly string[]): boolean =>
    named.some((by) => by[kind].some((word) => words.includes(word)));
  const idle = games.extras.filter(
    (extra) =>
      !isNamed('fields', extra.fields) &&
      !isNamed('types', extra.types) &&
      !sheets.some((sheet) => extra.shows(sheet, state)),
  );
  return {
    fields: idle.flatMap(({ fields }) => fields),
    types: idle.flatMap(({ types }) => types),
    roles: games.roles.filter((role) => !isNamed('roles', [role])),
  };
}
