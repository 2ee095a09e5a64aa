import { actionsFor } from '../../machines/campaign/actions.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { stateFor } from '../../machines/campaign/view.js';
import { invalid, type Verdict } from '../../machines/core/refusal.js';
import type { Position } from '../../machines/core/state.js';
import { reasonOf } from '../platform/errors.js';
import { paced } from '../platform/paced.js';

/**
 * Does what each seat's first requests would, and refuses where they would fail. Only a forged import can hold such a
 * moment. To try each of its moments would take too long, so one is tried when play is to go on from it.
 */
export async function refuseUnplayable(rules: Rulebook, position: Position): Promise<Verdict> {
  for await (const seat of paced(Object.values(position.state.seats))) {
    try {
      stateFor(seat, position.state);
      actionsFor(rules, position, seat, { detail: true });
    } catch (error) {
      return invalid(`The game can't go on from here, as no play could have left it so: ${reasonOf(error)}`);
    }
  }
  return undefined;
}
