import { z } from 'zod';
import { clockChoices } from '../../common/clock.js';
import { type Counted, COUNTED, fitted, scaleOf } from '../../common/scale.js';
import { type Choice, choiceSchema, keyField } from '../../core/fields.js';
import type { Moment, Reading } from '../../core/game.js';
import { remembered } from '../../core/remembered.js';
import { knownSheets, sheetChoices } from '../../core/sheet.js';
import { titled } from '../../core/words.js';
import { games } from '../../games/games.js';
import type { Move } from '../../games/moves/pack/compile.js';
import { movesOf, packsOf } from '../../games/moves/pack/library.js';
import { mentionsOf, rolesIn } from '../../games/moves/pack/mentions.js';
import { blankSheet, sheetFor } from './sheets.js';
import { unusedAt } from './unused.js';

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

function named(ids: readonly (string | undefined)[]): Choice[] {
  return unique(ids).flatMap((id) => (id === undefined ? [] : [{ id, title: titled(id) }]));
}

const noneOf = (names: readonly Choice[]): Record<string, number> =>
  Object.fromEntries(names.map(({ id }) => [id, 0]));

const names = z.array(choiceSchema);

export const namesSchema = z.strictObject({
  characters: names,
  moves: names,
  attributes: names,
  resources: names,
  roles: names,
  sides: names,
  groups: names,
  clocks: names,
  numbers: names.describe('What the effect `adjust` can change.'),
});

/** The kinds of name that a sheet takes any of. */
export type OpenNames = Record<'attributes' | 'resources' | 'roles', string[]>;

const keptNames = new WeakMap<readonly Move[], OpenNames>();

/** What the packs in play call things. A pack need not declare a name that only its moves use. */
export function namesInPacks(reading: Reading): OpenNames {
  const [packs, moves] = [packsOf(reading), movesOf(reading)];
  const used = (key: string): string[] =>
    mentionsOf(key, [moves, packs.map(({ alterations }) => alterations)]).filter(
      (name) => keyField.safeParse(name).success,
    );
  const found = keptNames.get(moves) ?? {
    attributes: unique([
      ...[...packs, ...moves].flatMap(({ attributes }) => attributes),
      ...used('attribute'),
    ]),
    resources: unique([...packs.flatMap(({ resources }) => Object.keys(resources)), ...used('resource')]),
    roles: unique([...moves.flatMap((move) => move.for ?? []), ...used('for'), ...packs.flatMap(rolesIn)]),
  };
  keptNames.set(moves, found);
  return found;
}

/** What the sheets call things, as far as this seat can read them. */
export const namesOnSheets = remembered((moment: Moment): OpenNames => {
  const sheets = knownSheets(moment).map((sheet) => sheetFor(moment.seat, sheet));
  return {
    attributes: unique(sheets.flatMap(({ attributes }) => Object.keys(attributes).sort())),
    resources: unique(sheets.flatMap(({ resources }) => Object.keys(resources).sort())),
    roles: unique(sheets.flatMap(({ roles }) => roles)),
  };
});

/** What the packs and the sheets that this seat knows already call things, for a form to offer. */
export const namesInPlay = remembered((moment: Moment): z.output<typeof namesSchema> => {
  const sheets = knownSheets(moment);
  const all = (kind: keyof OpenNames): Choice[] =>
    named([...namesInPacks(moment)[kind], ...namesOnSheets(moment)[kind]]);
  const counted = (part: Counted): Choice[] =>
    all(part).map(({ id, title }) => ({ id, title: scaleOf(moment, part, id).title ?? title }));
  const unused = unusedAt(moment);
  return {
    characters: sheetChoices(sheets),
    moves: movesOf(moment).map(({ id, name }) => ({ id, title: name })),
    attributes: counted('attributes'),
    resources: counted('resources'),
    roles: all('roles').filter(({ id }) => !unused?.roles.includes(id)),
    sides: named(['party', 'opposition', ...sheets.map(({ side }) => side)]),
    groups: named(sheets.map(({ group }) => group)),
    clocks: clockChoices(moment),
    numbers: [
      ...COUNTED.flatMap((part) => counted(part).map(({ id, title }) => ({ id: `${part}.${id}`, title }))),
      ...games.numbers
        .filter(({ path }) => !unused?.fields.includes(path.split('.', 1).join()))
        .map(({ path, title }) => ({ id: path, title })),
    ],
  };
});

/** A sheet's attributes and resources, or a newcomer's, with a 0 for each other that is in play, so that a form asks for them all. */
export function amountsOn(
  moment: Moment,
  sheet = fitted(moment.rules.scalesOf(moment), blankSheet(moment.state, 'newcomer', '', {})),
): Record<'attributes' | 'resources', Record<string, number>> {
  const { attributes, resources } = namesInPlay(moment);
  return {
    attributes: { ...noneOf(attributes), ...sheet.attributes },
    resources: { ...noneOf(resources), ...sheet.resources },
  };
}
