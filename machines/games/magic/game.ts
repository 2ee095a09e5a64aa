import { asExtra } from '../../core/extra.js';
import { type Game, joinGames } from '../../core/game.js';
import { sameJson } from '../../core/records.js';
import { downtime } from './academy/downtime.js';
import { ACADEMY_ROLES, rolesPart } from './academy/roles.js';
import { sanity, STARTING_SANITY } from './academy/sanity.js';
import { timeSlots, timeSlotsPerDay } from './academy/time-slots.js';
import { crafts } from './crafting/crafts.js';
import { items } from './crafting/items.js';
import { loot } from './crafting/loot.js';
import { progress } from './crafting/progress.js';
import { casting } from './spells/casting.js';
import { glyphMastery } from './spells/glyph-mastery.js';
import { glyphs, PRINTED_GLYPHS } from './spells/glyphs.js';
import { grimoirePart } from './spells/grimoire-entry.js';
import { manaTrack } from './spells/mana-track.js';
import { research } from './spells/research.js';
import { rest } from './spells/rest.js';
import { spellClock } from './spells/spell-clock.js';
import { wards } from './spells/wards.js';

const anyIn = (...lists: (readonly unknown[] | undefined)[]): boolean => lists.some((list) => list?.length);

const spells = joinGames([
  manaTrack,
  glyphs,
  spellClock,
  glyphMastery,
  { sheet: [grimoirePart] },
  casting,
  research,
  wards,
]);

/** The academy's magic and crafts: sheet parts, and the named conditions and effects that packs build moves from. */
export const magic: Game = joinGames([
  { sheet: [rolesPart], roles: ACADEMY_ROLES },
  asExtra(sanity, {
    fields: ['sanity', 'hollow'],
    shows: ({ sanity: left = STARTING_SANITY }) => left !== STARTING_SANITY,
  }),
  asExtra(timeSlots, {
    fields: ['timeSlots'],
    shows: ({ timeSlots: left }, state) => left !== undefined && left !== timeSlotsPerDay.of(state),
  }),
  downtime,
  asExtra(spells, {
    fields: [
      'manaTrack',
      'ticks',
      'glyphs',
      'lockedGlyphs',
      'glyphClocks',
      'schools',
      'patterns',
      'grimoire',
    ],
    shows: (sheet) =>
      !!sheet.manaTrack?.ticks ||
      !!sheet.inventory?.some((item) => item.formula ?? item.glyphs ?? item.riskSignature ?? item.risk) ||
      anyIn(sheet.lockedGlyphs, sheet.glyphClocks, sheet.schools, sheet.patterns) ||
      (anyIn(sheet.glyphs) && !sameJson(sheet.glyphs, PRINTED_GLYPHS)),
  }),
  asExtra(joinGames([progress, crafts]), {
    fields: ['projects', 'recipes'],
    shows: ({ projects, recipes }) => anyIn(projects, recipes),
  }),
  items,
  loot,
  rest,
]);
