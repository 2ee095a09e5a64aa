import type { Turn } from '../../../common/hosting.js';
import { isAtFoe } from '../../../common/likely-foe.js';
import type { Wait } from '../../../core/flow.js';
import type { Moment, Reading } from '../../../core/game.js';
import { inFlow, takes } from '../../../core/machine.js';
import type { Plan } from '../../../core/plan.js';
import { notNow, type Refusal } from '../../../core/refusal.js';
import { isPlayed, sheetOf } from '../../../core/sheet.js';
import type { Fight, Intent } from '../state/flow.js';
import { intentOf, intentsBy, isOpen, now } from '../state/intents.js';
import { fits } from '../state/lifecycle.js';
import { lacksWord } from './admission.js';
import { refuseOutOfTurn } from './order.js';
import { refuseUnpayable, resolve } from './resolution.js';
import { goOn } from './round.js';

const isOpenToADeed = (intent: Intent): boolean =>
  fits(intent, 'combat.act') &&
  !(intent.planned ?? intent.members ?? intent.secret) &&
  (intent.rounds ?? 1) === 1 &&
  !lacksWord(intent);

/** Where a player has declared "Throw the bomb" at a foe, the table waits for them to do that. */
export function namedDeed(reading: Reading, fight: Fight, intent: Intent): Wait | undefined {
  const { state, rules } = reading;
  const sheet = sheetOf(state, intent.character);
  if (!isAtFoe(state, sheet.id, intent.targets) || !isPlayed(state, sheet.id) || !isOpenToADeed(intent))
    return undefined;
  const deed = [...rules.lists.values()]
    .map((list) => list.deedIn?.(reading, sheet, intent.text))
    .find(Boolean);
  return deed && !refuseUnpayable(reading, fight, intent, 'done')
    ? { ...deed, for: sheet.id, outside: true }
    : undefined;
}

/** A deed with no roll uses up an intent in words whose time has come. The GM needs none, but may stand in for a player. */
export function turnOf(moment: Moment, fight: Fight, character: string): Turn | Refusal | undefined {
  const isDue = (intent: Intent): boolean => isOpenToADeed(intent) && !refuseOutOfTurn(moment, fight, intent);
  const due = takes(moment, fight, 'combat.resolve') ? intentsBy(fight, character).find(isDue) : undefined;
  if (moment.seat.role === 'gm' && !(due && namedDeed(moment, fight, due))) return undefined;
  if (!due) {
    const { name } = sheetOf(moment.state, character);
    return notNow(
      `In a fight this takes ${name}'s turn. Declare an intent for it, and use it when its time comes.`,
    );
  }
  const end: Plan = (table) => {
    const intent = intentOf(now(table, fight), due.id);
    const refusal = isOpen(intent)
      ? inFlow(table, fight, () => resolve(table, now(table, fight), intent, { outcome: 'done', ruled: [] }))
      : undefined;
    if (!refusal) goOn(table, fight.id);
    return refusal;
  };
  const { id, text, targets, effects } = due;
  const ruled = effects?.length ? effects : undefined;
  return (
    refuseUnpayable(moment, fight, due, 'done') ?? {
      text,
      targets,
      ruled,
      within: { flow: fight.id, intent: id },
      end,
    }
  );
}
