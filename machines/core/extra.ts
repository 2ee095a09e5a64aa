import type { Game } from './game.js';
import type { Sheet } from './sheet.js';
import type { State } from './state.js';

/** Rules that are there for packs to build on. Every campaign takes them, but only one that uses them shows them. */
export interface Extra {
  /** Those of a sheet, a command or the settings that mean nothing without it. */
  fields: readonly string[];
  /** Its effects, conditions and lists. */
  types: readonly string[];
  /** Whether play has left a trace of it on this sheet. */
  shows(sheet: Sheet, state: State): boolean;
}

/** In a field's meta: it is shown only where this field of an extra is. */
export const shownWith = (field: string): Record<string, string> => ({ 'x-shown-with': field });

export function asExtra(game: Game, extra: Omit<Extra, 'types'>): Game {
  const { effects = [], conditions = [], lists = [], settings = [] } = game;
  const types = [...effects, ...conditions, ...lists].map(({ type }) => type);
  const fields = [...extra.fields, ...settings.map(({ name }) => name)];
  return { ...game, extras: [{ ...extra, fields, types }] };
}
