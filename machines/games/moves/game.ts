import { z } from 'zod';
import type { FlowKind } from '../../core/flow.js';
import { type Game, joinGames } from '../../core/game.js';
import { advance, inFlow } from '../../core/machine.js';
import { audienceOf, knowsOf, sheetOf } from '../../core/sheet.js';
import { pinnedPackSchema } from '../../core/state.js';
import { screenOf } from '../../core/veil.js';
import { amend, cancel, check, proceed } from './commands/check.js';
import { choose, narrate, offer } from './commands/choose.js';
import { declare, revise, withdraw } from './commands/declare.js';
import { join, leave } from './commands/join.js';
import { mover } from './commands/mover.js';
import { roll } from './commands/roll.js';
import { waitingOnMove } from './commands/waiting.js';
import { moveOf, movesOf } from './pack/library.js';
import { bonds } from './rules/bonds.js';
import { defending } from './rules/defending.js';
import { moveEvents, moveLeft, moveTargeted } from './rules/events.js';
import { aimAt, type MoveFlow, moveFlowSchema, targetsOf } from './rules/flow.js';
import { forward } from './rules/forward.js';
import { dropFallen, reportToHost } from './rules/hosting.js';
import { leadingOn } from './rules/leading-on.js';
import { moveMachine } from './rules/machine.js';
import { ongoing } from './rules/ongoing.js';
import { hasRole } from './rules/requirements.js';
import { advantage } from './rules/roll.js';
import { runningOut } from './rules/running-out.js';
import { gmChecksEveryMove } from './rules/stability.js';

const moveFlows: FlowKind<MoveFlow> = {
  kind: 'move',
  schema: moveFlowSchema,
  machines: [],
  machinesOfPacks: (reading) => movesOf(reading).map(moveMachine),
  machineOf: (reading, flow) => moveMachine(moveOf(reading, flow)),
  audience: (state, flow) => screenOf(sheetOf(state, flow.character)),

  holdings: (flow) => [flow],
  waiting: waitingOnMove,
  mover,

  view(roster, { prepared, effects, defences, target, defence, ...flow }, seat) {
    const known = (character: string | undefined): string | undefined =>
      character !== undefined && knowsOf(seat, roster, character) ? character : undefined;
    return {
      ...flow,
      ...(flow.roll?.screened && { roll: undefined }),
      target: known(target),
      otherTargets: flow.otherTargets?.filter(known),
      helpers: flow.helpers.filter(({ character }) => known(character)),
      defence: defence && { ...defence, takenBy: known(defence.takenBy) },
    };
  },

  release(table, flow, character) {
    inFlow(table, flow, () => {
      if (flow.character === character) return advance(table, flow.id, 'move.cancel');
      if (flow.helpers.some((helper) => helper.character === character))
        table.record(moveLeft, { character });
      const others = targetsOf(flow).filter((id) => id !== character);
      if (others.length < targetsOf(flow).length)
        table.record(moveTargeted, aimAt(others), audienceOf(sheetOf(table.state, character)));
      return undefined;
    });
  },
};

/** Moves, as packs describe them. */
export const moves: Game = joinGames([
  {
    flows: [moveFlows],
    events: moveEvents,
    commands: [
      declare,
      check,
      proceed,
      revise,
      withdraw,
      join,
      leave,
      amend,
      roll,
      offer,
      choose,
      narrate,
      cancel,
    ],
    conditions: [hasRole],
    listeners: [reportToHost, dropFallen],
    state: { retiredPacks: z.array(pinnedPackSchema).optional() },
    settings: [gmChecksEveryMove, advantage],
  },
  forward,
  ongoing,
  bonds,
  runningOut,
  leadingOn,
  defending,
]);
