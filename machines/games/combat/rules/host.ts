import type { Host } from '../../../common/hosting.js';
import { flowsOf } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { inFlow } from '../../../core/machine.js';
import { notNow, type Verdict } from '../../../core/refusal.js';
import type { State } from '../../../core/state.js';
import { note } from '../events/intent-event.js';
import { intentWithdrawn } from '../events/planning.js';
import { moveAbandoned } from '../events/resolving.js';
import type { Fight, Intent } from '../state/flow.js';
import { fightOf, hasLeft, intentOf, now } from '../state/intents.js';
import { admit, openingIn } from './admission.js';
import { slotsOf } from './declaration.js';
import { guarding, raiseGuard } from './guards.js';
import { dropOrphans, resolve } from './resolution.js';
import { goOnUnlessBusy } from './round.js';
import { tellSlots } from './slots.js';
import { turnOf } from './turn.js';

function hosting(state: State, move: string): { fight: Fight; intent: Intent } | undefined {
  // An intent stays on the stack for as long as its move runs.
  for (const fight of flowsOf(state, 'combat')) {
    const intent = fight.stack.map((id) => intentOf(fight, id)).find((one) => one.move === move);
    if (intent) return { fight, intent };
  }
  return undefined;
}

export function pauses({ state }: Reading, flow: string): Verdict {
  const { fight, intent } = hosting(state, flow) ?? {};
  if (!fight || (fight.stack.at(-1) === intent?.id && !fight.collision)) return undefined;
  return notNow(`"${flow}" is paused by a reaction in "${fight.id}", which must be resolved first.`);
}

/** How moves run inside a round. */
export const combatHost: Host = {
  ...guarding,

  opening(moment, character, move) {
    const fight = fightOf(moment.state, character);
    return fight && openingIn(moment, fight, character, move);
  },

  admit(moment, guest) {
    const fight = fightOf(moment.state, guest.character);
    return fight && admit(moment, fight, guest);
  },

  turnOf(moment, character) {
    const fight = fightOf(moment.state, character);
    return fight && turnOf(moment, fight, character);
  },

  hasLeft,

  waitsFor: (state, flow) => hosting(state, flow) !== undefined,

  roundOf(state, character) {
    const fight = fightOf(state, character);
    return fight && `${fight.seq}:${fight.round}`;
  },

  raise(table, guard, flow) {
    const fight = fightOf(table.state, guard.by) ?? fightOf(table.state, guard.protects);
    if (fight)
      inFlow(table, fight, () => raiseGuard(table, fight, guard, hosting(table.state, flow)?.intent.against));
    return fight !== undefined;
  },

  settle(table, { outcome, ...settlement }) {
    const { fight, intent } = hosting(table.state, settlement.move.flow) ?? {};
    if (!fight || !intent) return;
    const rolled = settlement.move.total !== undefined;
    inFlow(table, fight, () => {
      if (outcome !== 'abandoned')
        resolve(table, fight, intent, { ...settlement, outcome: intent.overcome ? 'failed' : outcome });
      else if (intent.reaction?.atOnce && !rolled)
        tellSlots(table, intent.character, slotsOf(fight, intent.character) + 1, (reactionSlots) =>
          note(table, intentWithdrawn, intent, { reactionSlots }),
        );
      else {
        note(table, moveAbandoned, intent, {});
        dropOrphans(table, now(table, fight));
      }
    });
    goOnUnlessBusy(table, fight);
  },
};
