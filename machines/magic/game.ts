import { type Game, joinGames } from '../core/game.js';
import { casting } from './casting.js';
import { crafts } from './crafting/crafts.js';
import { items } from './crafting/items.js';
import { progress } from './crafting/progress.js';
import { glyphMastery } from './glyph-mastery.js';
import { glyphs } from './glyphs.js';
import { grimoirePart } from './grimoire-entry.js';
import { manaTrack } from './mana-track.js';
import { research } from './research.js';
import { rest } from './rest.js';
import { spellClock } from './spell-clock.js';
import { wards } from './wards.js';

/** The academy's magic and crafts: sheet parts, and the named conditions and effects that packs build moves from. */
export const magic: Game = joinGames([
  manaTrack,
  glyphs,
  glyphMastery,
  { sheet: [grimoirePart] },
  spellClock,
  casting,
  research,
  wards,
  progress,
  crafts,
  items,
  rest,
]);
