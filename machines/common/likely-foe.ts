import type { Reading } from '../core/game.js';
import { own } from '../core/records.js';
import { remembered } from '../core/remembered.js';
import { STAND_IN_GM } from '../core/seat.js';
import { knownSheets, type Sheet } from '../core/sheet.js';
import type { State } from '../core/state.js';
import { roundOf } from './hosting.js';

/** Whether any of the targets is on another side than the character. */
export function isAtFoe({ characters }: State, character: string, targets: readonly string[]): boolean {
  const side = own(characters, character)?.side;
  return targets.some((id) => own(characters, id)?.side !== side);
}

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
