import type { Wait } from '../core/flow.js';
import type { Reading } from '../core/game.js';
import { sortedEntries } from '../core/records.js';
import { GM } from '../core/seat.js';
import { sheetOf } from '../core/sheet.js';
import { budgetOf } from './budget.js';
import type { Fight, Intent } from './flow.js';
import { doerOf, intentOf, isStanding, mainIntentsOf, secrecyOf, topOf } from './intents.js';
import { upkeepDue } from './ongoing.js';
import { holdingUp } from './round.js';

const ADVANCE: Wait = { type: 'combat.advance', for: GM };

export function undeclared({ state }: Reading, fight: Fight): string[] {
  const isDue = (id: string): boolean =>
    mainIntentsOf(fight, id).length < budgetOf(sheetOf(state, id)).mainIntents;
  return sortedEntries(fight.combatants).flatMap(([id, { passed }]) =>
    !passed && isStanding(state, fight, id) && isDue(id) ? id : [],
  );
}

/** The commands that would move one intent on, and who sends them. */
function nextFor(fight: Fight, intent: Intent): [who: string, types: string[]] {
  const { status, reaction } = intent;
  const rethink = reaction ? [] : [fight.track ? 'combat.pivot' : 'combat.revise'];
  if (status === 'declared') return [GM, reaction ? ['combat.allow', 'combat.deny'] : ['combat.assess']];
  if (status === 'assessed') return [doerOf(intent), ['combat.commit', ...rethink, 'combat.withdraw']];
  if (status === 'impossible') return [doerOf(intent), [...rethink, 'combat.withdraw']];
  return [GM, [intent.revisit ? 'combat.revisit' : 'combat.resolve']];
}

function onIntent({ state }: Reading, intent: Intent, [who, types]: [string, string[]]): Wait[] {
  return types.map((type) => ({
    type,
    for: who,
    fixed: { intent: intent.id },
    audience: secrecyOf(state, intent),
  }));
}

export function waitingOn(reading: Reading, fight: Fight): Wait[] {
  const { collision, step } = fight;
  if (step === 'council') {
    return [
      ...undeclared(reading, fight).flatMap((id) =>
        ['combat.declare', 'combat.pass'].map((type) => ({ type, for: id })),
      ),
      ADVANCE,
    ];
  }
  if (step === 'carryForward') {
    const due = upkeepDue(fight).map((ongoing) => ({
      for: doerOf(ongoing),
      fixed: { ongoing: ongoing.id },
      audience: secrecyOf(reading.state, ongoing),
    }));
    return [
      ...due.flatMap((wait) => ['combat.upkeep', 'combat.release'].map((type) => ({ type, ...wait }))),
      ADVANCE,
    ];
  }
  if (collision?.places) return [{ type: 'combat.breakTie', for: GM }];
  if (collision) {
    const unrolled = collision.sides
      .filter(({ total }) => total === undefined)
      .map(({ intent }) => intentOf(fight, intent));
    return unrolled.flatMap((intent) => onIntent(reading, intent, [doerOf(intent), ['combat.roll']]));
  }
  const top = topOf(fight);
  // The move's own flow says what it waits on.
  if (top?.move !== undefined) return [];
  const open = top ? [top] : holdingUp(fight);
  return open.length > 0
    ? open.flatMap((intent) => onIntent(reading, intent, nextFor(fight, intent)))
    : [ADVANCE];
}
