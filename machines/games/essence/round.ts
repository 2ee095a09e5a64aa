import { expireMarks } from '../core/common/marks.js';
import type { Moment } from '../core/game.js';
import { own } from '../core/records.js';
import { notNow, type Verdict } from '../core/refusal.js';
import { actsFor } from '../core/seat.js';
import { knowsOf, type Sheet, sheetOf } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { listed } from '../core/words.js';
import { isCaster, MOST_ESSENCE, warriorOf } from './caster.js';
import { actionEnded, activationEnded, activationsOpened, roundOpened } from './events.js';
import { type Battle, now, standingIn } from './flow.js';
import { changePool } from './pool.js';

/** The casters whom the Command Phase must wait for. A Broken one may attune, but need not. */
export function dueToAttune(state: State, battle: Battle): Sheet[] {
  return standingIn(state, battle).filter(
    (sheet) =>
      isCaster(sheet) &&
      !warriorOf(sheet).broken &&
      ![...battle.attuned, ...battle.commanded].includes(sheet.id),
  );
}

/** A player waits only for their own casters; the others hold up their own sides. */
export function refuseUnattuned({ state, seat }: Moment, battle: Battle): Verdict {
  const names = dueToAttune(state, battle)
    .filter(({ id }) => actsFor(seat, id) && knowsOf(seat, state, id))
    .map(({ name }) => name);
  return names.length > 0
    ? notNow(`${listed(names)} must roll for Attunement before the Command Phase can end.`)
    : undefined;
}

/** A GM's word moves the battle on. Without one, every warrior's player must have given theirs. */
export function isAgreed({ state, seat }: Moment, battle: Battle): boolean {
  if (seat.role === 'gm') return true;
  const attuned = battle.step !== 'commandPhase' || dueToAttune(state, battle).length === 0;
  return attuned && standingIn(state, battle).every(({ id }) => battle.ready.includes(id));
}

export function openActivations(table: Table): void {
  table.record(activationsOpened, {});
}

function openIncantations({ characters }: State, { incantations }: Battle): string[] {
  return incantations
    .filter(({ character }) => own(characters, character)?.hidden === false)
    .map(({ name }) => name);
}

/** Incantations end with the Action, and so do the marks that they made. */
export function endAction(table: Table, battle: Battle): void {
  table.record(actionEnded, { ended: openIncantations(table.state, battle) });
  expireMarks(table, 'action', battle.warriors);
}

export function endActivation(table: Table, battle: Battle): void {
  if (battle.action) endAction(table, battle);
  table.record(activationEnded, { lapsed: openIncantations(table.state, now(table, battle)) });
  expireMarks(table, 'action', battle.warriors);
}

export function loseEssence(table: Table, warriors: readonly string[], reason: string): void {
  for (const id of warriors) changePool(table, sheetOf(table.state, id), -MOST_ESSENCE, reason);
}

export function endRound(table: Table, battle: Battle): void {
  loseEssence(table, battle.warriors, 'the round ended');
}

export function openNextRound(table: Table, battle: Battle): void {
  table.record(roundOpened, { round: battle.round + 1 });
}

export function endBattle(table: Table, battle: Battle): void {
  expireMarks(table, 'action', battle.warriors);
  loseEssence(table, battle.warriors, 'the battle ended');
}

export function hasLostItsWarrior({ state }: Moment, battle: Battle): boolean {
  return standingIn(state, battle).every(({ id }) => id !== battle.active);
}
