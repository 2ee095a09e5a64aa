import { expire } from '../../common/expiry.js';
import type { Moment } from '../../core/game.js';
import { notNow, type Verdict } from '../../core/refusal.js';
import { actsFor } from '../../core/seat.js';
import { knowsOf, type Sheet, sheetOf } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { screenOf } from '../../core/veil.js';
import { listed } from '../../core/words.js';
import { isCaster, MOST_ESSENCE, warriorOf } from './caster.js';
import { actionEnded, activationEnded, activationsOpened, roundOpened } from './events.js';
import { type Battle, battleOf, now, standingIn } from './flow.js';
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
    .filter(({ character }) => Object.hasOwn(characters, character) && !screenOf(characters[character]))
    .map(({ name }) => name);
}

/** Their marks and modifiers end too, on anyone but the warriors of another battle. */
function endIncantations(table: Table, { id }: Battle): void {
  const isHere = (character: string): boolean => (battleOf(table.state, character)?.id ?? id) === id;
  expire(table, 'action', Object.keys(table.state.characters).filter(isHere));
}

export function endAction(table: Table, battle: Battle): void {
  table.record(actionEnded, { ended: openIncantations(table.state, battle) });
  endIncantations(table, battle);
}

export function endActivation(table: Table, battle: Battle): void {
  if (battle.action) endAction(table, battle);
  table.record(activationEnded, { lapsed: openIncantations(table.state, now(table, battle)) });
  endIncantations(table, battle);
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
  endIncantations(table, battle);
  loseEssence(table, battle.warriors, 'the battle ended');
}

export function hasLostItsWarrior({ state }: Moment, battle: Battle): boolean {
  return standingIn(state, battle).every(({ id }) => id !== battle.active);
}
