import { type MoveTraits, moverOf, type MovePlan, type Planned } from '../../../common/hosting.js';
import { refuseEffects } from '../../../core/apply-effects.js';
import type { Narrowing } from '../../../core/command.js';
import { type Choice, choiceField, listOf, optionalChoice, type Parsed } from '../../../core/fields.js';
import type { Moment, Reading } from '../../../core/game.js';
import { invalidAt } from '../../../core/parse.js';
import { mapValues, own } from '../../../core/records.js';
import { againstRules, Refusal } from '../../../core/refusal.js';
import { knownSheets, type Sheet, sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import { note } from '../events/intent-event.js';
import { movePlanned } from '../events/planning.js';
import type { Fight, Intent } from '../state/flow.js';
import { intentChoices, isStanding, knownIntents, sideOf } from '../state/intents.js';
import { moveFields, targetsField } from './declaration.js';

type Given = Parsed<typeof moveFields> & { text?: string; targets?: string[] };

/** Checks the move that a command names for an intent. Without one, the intent needs words of its own. */
export function readPlan(
  reading: Reading,
  { members, character, secret }: Pick<Intent, 'character' | 'members'> & { secret?: boolean },
  { move, attribute, declaration, text, targets }: Given,
): { text: string; planned?: Planned } | Refusal {
  if (move === undefined) {
    if (attribute !== undefined || declaration)
      return invalidAt(['move'], 'is missing; an attribute or a declaration is for a move');
    return text === undefined
      ? invalidAt(['text'], 'is missing; say what they do, or name a move')
      : { text };
  }
  if (members && members.length > 1) return againstRules('A group makes no move. Give its intent effects.');
  if (secret) return againstRules('A move is made in the open, so a secret intent cannot have one.');
  const plan = moverOf(reading).plan(reading, character, { move, attribute, declaration }, targets?.[0]);
  if (plan instanceof Refusal) return plan;
  const { text: deed, ...planned } = plan;
  // The deed quotes the sheet: a spell's name, say, which may be its maker's.
  return { text: text ?? (sheetOf(reading.state, character).veiled ? plan.name : deed), planned };
}

export function notePlan(table: Table, intent: Intent, planned: Planned | undefined, called?: true): void {
  const screen = screenOf(sheetOf(table.state, intent.character));
  if (planned) note(table, movePlanned, intent, { planned, called }, screen);
}

/** Those of other sides whom this seat can see standing in the fight. */
export function foesOf(moment: Moment, fight: Fight, character: string): Sheet[] {
  const { side } = sheetOf(moment.state, character);
  return knownSheets(moment).filter(
    (sheet) => sheet.side !== side && !sheet.hidden && isStanding(moment.state, fight, sheet.id),
  );
}

/** Who of an intent's targets can still be aimed at. A fallen ally can, since they may be helped. */
export function targetsLeft(state: State, intent: Intent): string[] {
  return intent.targets.filter((id) => {
    const sheet = own(state.characters, id);
    return sheet && !intent.absent?.includes(id) && (!sheet.down || sheet.side === sideOf(state, intent));
  });
}

export function moveChoices(offers: readonly MoveTraits[]): Choice[] {
  return offers.map(({ id, name }) => ({ id, title: name }));
}

/** The first way in which an intent's move could be made now, if there is one. */
export function readyPlan(
  reading: Reading,
  { character, planned, targets, cost = [] }: Intent,
): MovePlan | undefined {
  const offer = planned && moverOf(reading).offer(reading, character, planned.move);
  if (!offer || refuseEffects(reading, cost, { to: [character] })) return undefined;
  for (const example of offer.examples(planned)) {
    const plan = { ...planned, ...example };
    if (!(moverOf(reading).plan(reading, character, plan, targets[0]) instanceof Refusal)) return plan;
  }
  return undefined;
}

/** The fields of a form in which any of these moves can be picked. */
export function anyMoveFields(offers: readonly MoveTraits[]): Narrowing {
  return offers.length > 0
    ? { move: optionalChoice(moveChoices(offers)) }
    : mapValues(moveFields, () => undefined);
}

export function planSchemas(moment: Moment, fight: Fight): Narrowing {
  const others = intentChoices(moment.state, knownIntents(moment, fight));
  return {
    targets: targetsField(moment),
    after: others.length > 0 ? listOf(choiceField(others)).optional() : undefined,
  };
}
