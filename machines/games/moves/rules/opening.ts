import { runOn } from '../../../core/machine.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import type { Move } from '../pack/compile.js';
import type { Declared } from './declaration.js';
import { moveDeclared, moveTargeted } from './events.js';
import type { MoveFlow } from './flow.js';

type NewMove = Declared &
  Pick<MoveFlow, 'id' | 'character' | 'text' | 'target' | 'otherTargets' | 'within' | 'needsWord'>;

/** Opens the flow of a declaration that has been checked, and takes it as far as it goes by itself. */
export function openMove(
  table: Table,
  move: Move,
  { id, character, target, otherTargets, ...declared }: NewMove,
): void {
  const audience = screenOf(sheetOf(table.state, character));
  table.within({ flow: { id, seq: table.nextSeq }, audience }, () => {
    table.record(moveDeclared, {
      character,
      move: move.id,
      name: move.name,
      pack: move.pack,
      ...(move.alteredBy.length > 0 && { alteredBy: move.alteredBy }),
      ...declared,
    });
    if (target !== undefined) table.record(moveTargeted, { target, otherTargets });
    runOn(table, id);
  });
}
