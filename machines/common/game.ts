import { effectSkipped } from '../core/apply-effects.js';
import { given } from '../core/condition.js';
import { diceRolled } from '../core/dice.js';
import { flowClosed, flowTransitioned } from '../core/flow.js';
import { type Game, joinGames } from '../core/game.js';
import { attackEvents } from './attack-events.js';
import { clocks } from './clocks.js';
import { expiry } from './expiry.js';
import { marks } from './marks.js';
import { numbers } from './numbers.js';
import { periods } from './periods.js';
import { resources } from './resources.js';
import { commonPart, playersEditSheets } from './sheet.js';
import { unruled } from './unruled.js';
import { deedGlimpsed } from './veiled-deed.js';
import { wounds } from './wounds.js';

/** What every game at the table shares. */
export const common: Game = joinGames([
  {
    events: [flowTransitioned, flowClosed, diceRolled, effectSkipped, deedGlimpsed],
    conditions: [given],
    sheet: [commonPart],
    settings: [playersEditSheets],
  },
  periods,
  wounds,
  marks,
  expiry,
  resources,
  numbers,
  { events: attackEvents },
  unruled,
  clocks,
]);
