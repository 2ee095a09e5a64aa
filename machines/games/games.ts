import { combat } from './combat/game.js';
import { common } from '../common/game.js';
import { joinGames } from '../core/game.js';
import { essence } from './essence/game.js';
import { magic } from './magic/game.js';
import { manaDeck } from './mana-deck/game.js';
import { moves } from './moves/game.js';

/** Every game system that a campaign can play. A new one is added here, and nowhere else. */
export const games = joinGames([common, moves, magic, combat, essence, manaDeck]);
