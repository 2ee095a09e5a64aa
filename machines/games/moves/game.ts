import { z } from 'zod';
import type { FlowKind } from '../core/flow.js';
import { type Game, joinGames } from '../core/game.js';
import { advance, inFlow, metaOf, nodeAt } from '../core/machine.js';
import { GM } from '../core/seat.js';
import { audienceOf, knowsOf, sheetOf } from '../core/sheet.js';
import { pinnedPackSchema } from '../core/state.js';
import { bonds } from './bonds.js';
import { amend, cancel, check, proceed } from './commands/check.js';
import { choose, narrate, offer } from './commands/choose.js';
import { declare, revise, withdraw } from './commands/declare.js';
import { join, leave } from './commands/join.js';
import { roll } from './commands/roll.js';
import { defending } from './defending.js';
import { moveEvents, moveLeft, moveTargeted } from './events.js';
import { type MoveFlow, moveFlowSchema } from './flow.js';
import { forward } from './forward.js';
import { reportToHost } from './hosting.js';
import { leadingOn } from './leading-on.js';
import { moveMachine } from './machine.js';
import { ongoing } from './ongoing.js';
import { moveOf, movesOf } from './pack/library.js';
import { hasRole } from './requirements.js';
import { advantage, obstacleToRoll } from './roll.js';
import { runningOut } from './running-out.js';
import { gmChecksEveryMove } from './stability.js';

const moveFlows: FlowKind<MoveFlow> = {
  kind: 'move',
  schema: moveFlowSchema,
  machines: (reading) => movesOf(reading).map(moveMachine),
  machineOf: (reading, flow) => moveMachine(moveOf(reading, flow)),
  audience: (state, flow) => audienceOf(sheetOf(state, flow.character)),

  waiting(reading, flow) {
    const move = moveOf(reading, flow);
    const { actor, awaits } = metaOf(nodeAt(moveMachine(move), flow.at));
    const blocked = flow.step === 'roll' && obstacleToRoll(reading, flow);
    const types = blocked ? ['move.revise', 'move.withdraw'] : awaits;
    return types.map((type) => ({ type, for: actor === 'gm' ? GM : flow.character }));
  },

  view(state, { prepared, target, defence, ...flow }, seat) {
    const known = (character: string | undefined): string | undefined =>
      character !== undefined && knowsOf(seat, state, character) ? character : undefined;
    return {
      ...flow,
      target: known(target),
      helpers: flow.helpers.filter(({ character }) => known(character)),
      defence: defence && { ...defence, takenBy: known(defence.takenBy) },
    };
  },

  release(table, flow, character) {
    inFlow(table, flow, () => {
      if (flow.character === character) return advance(table, flow.id, 'move.cancel');
      if (flow.helpers.some((helper) => helper.character === character))
        table.record(moveLeft, { character });
      if (flow.target === character)
        table.record(moveTargeted, {}, audienceOf(sheetOf(table.state, character)));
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
    listeners: [reportToHost],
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
