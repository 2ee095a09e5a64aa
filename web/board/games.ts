// These come first, so that a game's own styles win.
import './parts/pieces.css';
import './parts/rolls.css';
import './parts/board.css';
import { combat } from './combat/game';
import { dice } from './dice/game';
import { essence } from './essence/game';
import { magic } from './magic/game';
import { manaDeck } from './mana-deck/game';
import { moves } from './moves/game';
import type { Game } from './parts/game';

/** In the order that their panels, their parts of a sheet and their topics are shown. */
export const GAMES: readonly Game[] = [moves, combat, essence, manaDeck, magic, dice];

/** The heading of the GM's tools for the games. */
export const GAME_TOOLS = 'Fights and magic';

/** One table from what each game has of it. */
export function tableOf<Value>(
  part: (game: Game) => Readonly<Record<string, Value>> | undefined,
): Record<string, Value> {
  return Object.fromEntries(GAMES.flatMap((game) => Object.entries(part(game) ?? {})));
}

/** One list from what each game has of it. */
export function listOf<Item>(part: (game: Game) => Item | readonly Item[] | undefined): Item[] {
  return GAMES.flatMap((game) => part(game) ?? []);
}

/** The answer of the first game that has one. */
export function firstOf<Answer>(ask: (game: Game) => Answer | undefined): Answer | undefined {
  return GAMES.map(ask).find((answer) => answer !== undefined);
}
