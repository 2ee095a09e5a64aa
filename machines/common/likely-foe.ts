import type { Reading } from '../core/game.js';
import { remembered } from '../core/remembered.js';
import { STAND_IN_GM } from '../core/seat.js';
import { knownSheets, type Sheet } from '../core/sheet.js';
import type { State } from '../core/state.js';
import { roundOf } from './hosting.js';

const foundIn = remembered<State, Map<string, Sheet | undefined>>(() => new Map());

/** A foe in plain sight: one who is standing if there is one, and in the character's own fight if any is. */
export function likelyFoe(reading: Reading, { id, side }: Sheet): Sheet | undefined {
  const round = roundOf(reading, id);
  const [found, key] = [foundIn(reading.state), `${side} ${round ?? ''}`];
  if (!found.has(key)) {
    const sheets = knownSheets({ state: reading.state, seat: STAND_IN_GM });
    const foes = sheets.filter((sheet) => sheet.side !== side && !sheet.hidden);
    const distances = foes.map((foe) => 2 * Number(foe.down) + Number(roundOf(reading, foe.id) !== round));
    found.set(key, foes[distances.indexOf(Math.min(...distances))]);
  }
  return found.get(key);
}
