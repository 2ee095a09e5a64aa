import { type Game, joinGames } from '../core/game.js';
import { casting } from './casting.js';
import { progress } from './crafting/progress.js';
import { glyphs } from './glyphs.js';
import { grimoirePart } from './grimoire-entry.js';
import { manaTrack } from './mana-track.js';
import { spellClock } from './spell-clock.js';

/** The academy's magic and crafts: sheet parts, and the named conditions and effects that packs build moves from. */
export const magic: Game = joinGames([
  manaTrack,
  glyphs,
  { sheet: [grimoirePart] },
  spellClock,
  casting,
  progress,
]);
