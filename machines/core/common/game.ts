import { effectSkipped } from '../apply-effects.js';
import { given } from '../condition.js';
import { diceRolled } from '../dice.js';
import { flowClosed, flowTransitioned } from '../flow.js';
import { type Game, joinGames } from '../game.js';
import { marks } from './marks.js';
import { periods } from './periods.js';
import { resources } from './resources.js';
import { sanity } from './sanity.js';
import { timeSlots } from './time-slots.js';
import { wounds } from './wounds.js';

/** What every game at the table shares. */
export const common: Game = joinGames([
  { events: [flowTransitioned, flowClosed, diceRolled, effectSkipped], conditions: [given] },
  periods,
  wounds,
  sanity,
  marks,
  resources,
  timeSlots,
]);
