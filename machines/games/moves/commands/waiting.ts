import type { Wait } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { metaOf, nodeAt } from '../../../core/machine.js';
import { GM } from '../../../core/seat.js';
import { moveOf } from '../pack/library.js';
import { canRevise } from '../rules/declaring.js';
import type { MoveFlow } from '../rules/flow.js';
import { moveMachine } from '../rules/machine.js';
import { chooserOf } from '../rules/outcome.js';
import { obstacleToRoll } from '../rules/roll.js';
import { isBesideTheRound, wasDenied } from '../rules/stability.js';
import { canChoose } from './choose.js';

function awaited(reading: Reading, flow: MoveFlow, awaits: readonly string[]): string[] {
  // To keep the round's budget is the obvious answer, so turning the move down comes first.
  if (isBesideTheRound(flow)) return ['move.cancel', ...awaits];
  const blocked = flow.step === 'roll' && obstacleToRoll(reading, flow);
  const types =
    blocked || (flow.step === 'stabilityCheck' && awaits.includes('move.proceed') && wasDenied(flow))
      ? ['move.revise', 'move.withdraw']
      : awaits;
  return types.filter((type) => type !== 'move.revise' || canRevise(reading, flow));
}

export function waitingOnMove(reading: Reading, flow: MoveFlow): Wait[] {
  const { actor, awaits } = metaOf(nodeAt(moveMachine(moveOf(reading, flow)), flow.at));
  if (awaits.includes('move.choose'))
    return canChoose(reading, flow)
      ? [{ type: 'move.choose', for: chooserOf(reading, flow) ?? GM }]
      : [{ type: 'move.cancel', for: GM }];
  return awaited(reading, flow, awaits).map((type) => ({ type, for: actor === 'gm' ? GM : flow.character }));
}
