import type { Choice } from '../core/fields.js';
import type { Moment } from '../core/game.js';
import { knownSheets, sheetChoices } from '../core/sheet.js';
import { titled } from '../core/words.js';
import { movesOf, packsOf } from '../move/pack/library.js';

function named(ids: readonly (string | undefined)[]): Choice[] {
  return [...new Set(ids)].flatMap((id) => (id === undefined ? [] : [{ id, title: titled(id) }]));
}

/** A pack need not declare a resource that only its effects name. */
function resourcesNamedIn(moves: unknown): (string | undefined)[] {
  return [...JSON.stringify(moves).matchAll(/"resource":"([a-z][\w-]*)"/g)].map(([, name]) => name);
}

/** What the packs and the sheets that this seat knows already call things, for a form to offer. */
export function namesInPlay(moment: Moment): Record<string, Choice[]> {
  const [packs, moves, sheets] = [packsOf(moment), movesOf(moment), knownSheets(moment)];
  return {
    characters: sheetChoices(sheets),
    moves: moves.map(({ id, name }) => ({ id, title: name })),
    attributes: named([
      ...packs.flatMap(({ attributes }) => attributes),
      ...sheets.flatMap(({ attributes }) => Object.keys(attributes).sort()),
    ]),
    resources: named([
      ...packs.flatMap(({ resources }) => Object.keys(resources)),
      ...resourcesNamedIn(moves),
      ...sheets.flatMap(({ resources }) => Object.keys(resources).sort()),
    ]),
    roles: named([...moves.map((move) => move.for), ...sheets.flatMap(({ roles }) => roles)]),
    sides: named(['party', 'opposition', ...sheets.map(({ side }) => side)]),
    groups: named(sheets.map(({ group }) => group)),
  };
}
