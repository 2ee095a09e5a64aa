import { attackLanded } from '../../common/attack-events.js';
import { characterDowned, woundsTaken } from '../../common/wounds.js';
import { defineCondition } from '../../core/condition.js';
import type { FlowKind } from '../../core/flow.js';
import { type Game, whenever } from '../../core/game.js';
import { inFlow } from '../../core/machine.js';
import { inKeyOrder, own, sortedValues } from '../../core/records.js';
import type { Table } from '../../core/table.js';
import { act, call } from './commands/act.js';
import { assessIntents, commit, order } from './commands/agree.js';
import { breakTie, clash, contest, rollOwn } from './commands/collide.js';
import { declare, pass } from './commands/council.js';
import { allow, assignDefence, deny, react } from './commands/react.js';
import { repeat } from './commands/repeat.js';
import { begin, resolveIntents, revisit } from './commands/resolve.js';
import { pivot, reveal, revise, withdraw } from './commands/rethink.js';
import { add, advanceRound, end, remove, sendOff, start } from './commands/roster.js';
import { release, sustain, upkeep } from './commands/sustain.js';
import { agreeingEvents } from './events/agreeing.js';
import { collisionEvents } from './events/collision.js';
import { guardingEvents } from './events/guarding.js';
import { note } from './events/intent-event.js';
import { planningEvents } from './events/planning.js';
import { channelHit, resolvingEvents } from './events/resolving.js';
import { combatantForgotten, roundEvents, roundHeading } from './events/round.js';
import { forgetDefences } from './rules/guards.js';
import { combatHost, pauses } from './rules/host.js';
import { intentMachine } from './rules/intent-machine.js';
import { combatMachine } from './rules/machine.js';
import { endOngoing, ongoingEvents } from './rules/ongoing.js';
import { dropOrphans } from './rules/resolution.js';
import { goOn, goOnUnlessBusy } from './rules/round.js';
import { ongoingThreads } from './rules/threads.js';
import { fightFor } from './rules/view.js';
import { waitingOn } from './rules/waiting.js';
import { budgetPart, combatNumbers, proficiencyPart } from './state/budget.js';
import { type Fight, fightSchema } from './state/flow.js';
import { actorsOf, fightOf, hasLeft, isOpen, mainIntentsOf, now, topOf } from './state/intents.js';

function mentions(fight: Fight, character: string): boolean {
  const intents = [...Object.values(fight.intents), ...Object.values(fight.lastRound)];
  return (
    !!own(fight.departed, character) ||
    Object.values(fight.ongoing).some(({ targets, absent = [] }) =>
      [...targets, ...absent].includes(character),
    ) ||
    intents.some((intent) =>
      [...actorsOf(intent), ...intent.targets, ...(intent.absent ?? [])].includes(character),
    )
  );
}

/** Others act in a fight all the time, so its actions go by the step and by the terms of their own intent alone. */
function senseOf({ round, step, track, intents }: Fight, fixed: Record<string, unknown>): string {
  const intent = typeof fixed.intent === 'string' ? own(intents, fixed.intent) : undefined;
  if (!intent) return `${round} ${step} ${track ?? ''}`;
  const { seq, text, planned, complexity, strain, cost, stakes, rounds } = intent;
  return JSON.stringify([
    round,
    seq,
    text,
    planned?.move,
    intent.track,
    complexity,
    strain,
    cost && inKeyOrder(cost),
    stakes,
    rounds,
  ]);
}

const fights: FlowKind<Fight> = {
  kind: 'combat',
  schema: fightSchema,
  heading: roundHeading,
  machines: [combatMachine],
  innerMachines: [intentMachine],
  machineOf: () => combatMachine,
  waiting: waitingOn,
  senseOf,
  view: fightFor,
  holdings: ({ intents, lastRound }) => [...Object.values(intents), ...Object.values(lastRound)],
  pauses,
  host: combatHost,
  release(table, fight, character) {
    inFlow(table, fight, () => {
      if (own(fight.combatants, character)) sendOff(table, fight, character);
      for (const ongoing of sortedValues(now(table, fight).ongoing)) {
        if (ongoing.character === character) endOngoing(table, ongoing, 'its maker is gone');
      }
      forgetDefences(table, now(table, fight), character);
      if (mentions(now(table, fight), character)) table.record(combatantForgotten, { character });
    });
    goOn(table, fight.id);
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
  goOnUnlessBusy(table, fight);
}

/** The round of four movements. */
export const combat: Game = {
  flows: [fights],
  sheet: [proficiencyPart, budgetPart],
  numbers: combatNumbers,
  conditions: [
    defineCondition({
      type: 'left-the-fight',
      summary: 'The character has left a fight in this round.',
      fields: {},
      unmet: ({ id, name }, _args, { state }) =>
        hasLeft(state, id) ? undefined : `${name} has not left a fight.`,
    }),
  ],
  commands: [
    ...[start, add, remove, advanceRound, end],
    ...[declare, repeat, pass, revise, pivot, withdraw, reveal, assessIntents, commit, order],
    ...[begin, resolveIntents, revisit, clash, contest, rollOwn, breakTie, react, allow, deny],
    ...[call, act, assignDefence],
    ...[sustain, upkeep, release],
  ],
  events: [
    ...roundEvents,
    ...planningEvents,
    ...agreeingEvents,
    ...resolvingEvents,
    ...guardingEvents,
    ...collisionEvents,
    ...ongoingEvents,
  ],
  threads: ongoingThreads,
  listeners: [
    whenever(woundsTaken, (table, { data }) => {
      if (data.amount > 0) disturbChannelling(table, data.character);
    }),
    whenever(attackLanded, (table, { data }) => {
      if (data.hurt) disturbChannelling(table, data.character);
    }),
    whenever(characterDowned, (table, { data }) => dropTheFallen(table, data.character)),
  ],
};
