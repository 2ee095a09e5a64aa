import { characterDowned, woundsTaken } from '../core/common/wounds.js';
import type { FlowKind } from '../core/flow.js';
import { type Game, whenever } from '../core/game.js';
import { inFlow, runOn } from '../core/machine.js';
import { own, sortedValues } from '../core/records.js';
import type { Table } from '../core/table.js';
import { budgetPart } from './budget.js';
import { assessIntents, commit, order } from './commands/agree.js';
import { breakTie, clash, contest, rollOwn } from './commands/collide.js';
import { declare, pass, repeat } from './commands/council.js';
import { allow, deny, react } from './commands/react.js';
import { begin, resolveIntents, revisit } from './commands/resolve.js';
import { pivot, reveal, revise, withdraw } from './commands/rethink.js';
import { add, advanceRound, end, remove, sendOff, start } from './commands/roster.js';
import { release, sustain, upkeep } from './commands/sustain.js';
import { agreeingEvents } from './events/agreeing.js';
import { collisionEvents } from './events/collision.js';
import { note } from './events/intent-event.js';
import { planningEvents } from './events/planning.js';
import { channelHit, resolvingEvents } from './events/resolving.js';
import { combatantForgotten, roundEvents } from './events/round.js';
import { type Fight, fightSchema } from './flow.js';
import { combatHost, fightOf } from './host.js';
import { actorsOf, isOpen, mainIntentsOf, now, topOf } from './intents.js';
import { combatMachine } from './machine.js';
import { endOngoing, ongoingEvents } from './ongoing.js';
import { dropOrphans } from './resolution.js';
import { ongoingThreads } from './threads.js';
import { fightFor } from './view.js';
import { waitingOn } from './waiting.js';

function mentions(fight: Fight, character: string): boolean {
  const intents = [...Object.values(fight.intents), ...Object.values(fight.lastRound)];
  return (
    !!own(fight.departed, character) ||
    Object.values(fight.ongoing).some(({ targets }) => targets.includes(character)) ||
    intents.some((intent) => [...actorsOf(intent), ...intent.targets].includes(character))
  );
}

const fights: FlowKind<Fight> = {
  kind: 'combat',
  schema: fightSchema,
  machines: () => [combatMachine],
  machineOf: () => combatMachine,
  waiting: waitingOn,
  view: fightFor,
  release(table, fight, character) {
    inFlow(table, fight, () => {
      if (own(fight.combatants, character)) sendOff(table, fight, character);
      for (const ongoing of sortedValues(now(table, fight).ongoing)) {
        if (ongoing.character === character) endOngoing(table, ongoing, 'its maker is gone');
      }
      if (mentions(now(table, fight), character)) table.record(combatantForgotten, { character });
      runOn(table, fight.id);
    });
  },
};

/** A hit does not cancel channelled work, but the GM must look at it again. */
function disturbChannelling(table: Table, character: string): void {
  const fight = fightOf(table.state, character);
  if (!fight) return;
  const channelled = mainIntentsOf(fight, character).filter(
    (intent) =>
      intent.rounds !== undefined &&
      (isOpen(intent) || intent.outcome === 'continued') &&
      intent.move === undefined,
  );
  inFlow(table, fight, () => {
    for (const intent of channelled.filter(({ revisit: due }) => !due)) note(table, channelHit, intent, {});
  });
}

function dropTheFallen(table: Table, character: string): void {
  const fight = fightOf(table.state, character);
  if (!fight) return;
  inFlow(table, fight, () => dropOrphans(table, fight, topOf(fight)));
  // A command of the fight takes the machine's step itself, once it has done.
  if (table.flowId !== fight.id) runOn(table, fight.id);
}

/** The round of four movements. */
export const combat: Game = {
  flows: [fights],
  hosts: [combatHost],
  sheet: [budgetPart],
  commands: [
    ...[start, add, remove, advanceRound, end],
    ...[declare, repeat, pass, revise, pivot, withdraw, reveal, assessIntents, commit, order],
    ...[begin, resolveIntents, revisit, clash, contest, rollOwn, breakTie, react, allow, deny],
    ...[sustain, upkeep, release],
  ],
  events: [
    ...roundEvents,
    ...planningEvents,
    ...agreeingEvents,
    ...resolvingEvents,
    ...collisionEvents,
    ...ongoingEvents,
  ],
  threads: ongoingThreads,
  listeners: [
    whenever(woundsTaken, (table, { data }) => disturbChannelling(table, data.character)),
    whenever(characterDowned, (table, { data }) => dropTheFallen(table, data.character)),
  ],
};
