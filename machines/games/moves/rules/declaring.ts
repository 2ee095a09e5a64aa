import { flowsOf } from '../../../core/flow.js';
import { type Moment, type Reading, refuseBarred } from '../../../core/game.js';
import { newFlowId, refuseNewFlow } from '../../../core/new-flow.js';
import { own } from '../../../core/records.js';
import { Refusal } from '../../../core/refusal.js';
import { findEach, findOwnSheet } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import type { Move } from '../pack/compile.js';
import type { Values } from '../pack/field.js';
import { findMove, moveOf } from '../pack/library.js';
import { asDeclared, type Declared, type Given, readDeclaration } from './declaration.js';
import { exampleDeclarations } from './examples.js';
import { aimAt, type MoveFlow } from './flow.js';
import { isSelfContained } from './hitting.js';
import { seekAdmission } from './hosting.js';
import { openMove } from './opening.js';
import { refuseRole } from './requirements.js';

export interface Declaring {
  flow?: string;
  character: string;
  move: string;
  text?: string;
  attribute?: string;
  declaration?: Values;
  target?: string;
  targets?: string[];
  intent?: string;
  against?: string;
}

export function findTargets(
  moment: Moment,
  { target, targets = [] }: Pick<Declaring, 'target' | 'targets'>,
): string[] | Refusal {
  const ids = [...new Set(target === undefined ? targets : [target, ...targets])];
  const sheets = findEach(moment, ids);
  return sheets instanceof Refusal ? sheets : ids;
}

/** Whoever defends themselves has no ally, and so no target. */
export const aimOf = (move: Move, character: string, targets: readonly string[]): ReturnType<typeof aimAt> =>
  aimAt(move.defends ? targets.slice(0, 1).filter((id) => id !== character) : targets);

/** Checks a move, and the place that the character's fight gives it. Its plan gives the id of the new flow. */
export function planMove(moment: Moment, command: Declaring): ((table: Table) => string | Refusal) | Refusal {
  const { character, text, intent, against } = command;
  const sheet = findOwnSheet(moment, character);
  if (sheet instanceof Refusal) return sheet;
  const move = findMove(moment, command.move);
  if (move instanceof Refusal) return move;
  const wanted = { id: command.flow, character };
  const targets = refuseNewFlow(moment, wanted) ?? findTargets(moment, command);
  if (targets instanceof Refusal) return targets;
  const admission =
    refuseRole(sheet, move.for, move.name) ??
    seekAdmission(moment, { character, move, targets, intent, against });
  if (admission instanceof Refusal) return admission;

  const { enter, attacked = false, ruling, planned, needsWord, lastBlow, targets: placed = [] } = admission;
  const aim = aimOf(move, character, placed.length > 0 ? placed : targets);
  const given = {
    attribute: command.attribute ?? planned?.attribute,
    declaration: command.declaration ?? planned?.declaration,
  };
  const declared =
    refuseBarred(moment, lastBlow ? { ...sheet, down: false } : sheet) ??
    readDeclaration(moment, move, { character, ...aim, attacked }, given);
  if (declared instanceof Refusal) return declared;
  return (table) => {
    const id = newFlowId(table, 'move', wanted);
    const place = enter?.(table, id);
    if (place instanceof Refusal) return place;
    const within = place && { ...place, attacked, ruling };
    if (aim.otherTargets && isSelfContained(move))
      table.warn({
        code: 'one-target',
        message: `What ${move.name} itself does falls only on its first target.`,
        path: 'targets',
      });
    openMove(table, move, { id, character, ...aim, ...declared, text, within, needsWord });
    return id;
  };
}

export function standingOf(moment: Moment, character: string): string {
  const attempts = flowsOf(moment.state, 'move')
    .filter((flow) => flow.character === character)
    .flatMap((flow) => {
      const byName = moveOf(moment, flow).recall?.byName;
      return byName === undefined ? [] : [[flow.move, own(flow.declaration, byName)]];
    });
  return JSON.stringify([character, !refuseNewFlow(moment, { character }), attempts]);
}

export function readRevision(
  reading: Reading,
  flow: MoveFlow,
  { attribute, declaration = flow.declaration }: Pick<Declaring, 'attribute' | 'declaration'>,
): Declared | Refusal {
  const move = moveOf(reading, flow);
  const kept = move.attributes.find((other) => other === flow.attribute) ?? move.attributes[0];
  return readDeclaration(reading, move, flow, { attribute: attribute ?? kept, declaration });
}

/** Revisions to try, starting from what was declared. */
export function* exampleRevisions(reading: Reading, flow: MoveFlow): Iterable<Given> {
  const move = moveOf(reading, flow);
  const attribute = move.attributes.find((other) => other === flow.attribute) ?? move.attributes[0];
  const declaration = asDeclared(reading, move, flow.character, flow.declaration);
  yield { ...(move.attributes.length > 1 && { attribute }), declaration };
  for (const example of exampleDeclarations(reading, move, flow.character))
    yield { declaration: {}, ...example };
}

export function canRevise(reading: Reading, flow: MoveFlow): boolean {
  for (const given of exampleRevisions(reading, flow))
    if (!(readRevision(reading, flow, given) instanceof Refusal)) return true;
  return false;
}
