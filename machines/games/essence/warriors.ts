import { mayListFor } from '../../core/command.js';
import type { Moment } from '../../core/game.js';
import { againstRules, Refusal } from '../../core/refusal.js';
import { actsFor } from '../../core/seat.js';
import { findOwnSheet, type Sheet } from '../../core/sheet.js';
import { type Battle, standingIn } from './flow.js';

/** A warrior of this battle who is still standing, and whom this seat plays. */
export function findWarrior(moment: Moment, battle: Battle, character: string): Sheet | Refusal {
  const sheet = findOwnSheet(moment, character);
  if (sheet instanceof Refusal) return sheet;
  if (!battle.warriors.includes(character))
    return againstRules(`${sheet.name} is not in this battle. essence.add brings them in.`);
  return sheet.down ? againstRules(`${sheet.name} is down.`) : sheet;
}

export function ownWarriors({ state, seat }: Moment, battle: Battle): Sheet[] {
  return standingIn(state, battle).filter(({ id }) => actsFor(seat, id));
}

/** Those whose actions belong on the list that is being made. */
export function listedWarriors(moment: Moment, battle: Battle): Sheet[] {
  return standingIn(moment.state, battle).filter(({ id }) => mayListFor(moment, id));
}
