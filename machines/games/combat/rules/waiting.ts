import { type MoveTraits, moverOf } from '../../../common/hosting.js';
import { isAtFoe } from '../../../common/likely-foe.js';
import type { Wait } from '../../../core/flow.js';
import { type Reading, whyBarred } from '../../../core/game.js';
import { metaOf, nodeAt, takes } from '../../../core/machine.js';
import { own, sortedEntries } from '../../../core/records.js';
import { Refusal } from '../../../core/refusal.js';
import { GM, GMS_ONLY } from '../../../core/seat.js';
import { isPlayed, sheetOf } from '../../../core/sheet.js';
import { budgetOf } from '../state/budget.js';
import type { Fight, Intent } from '../state/flow.js';
import {
  doerOf,
  intentOf,
  isStanding,
  mainIntentsOf,
  secrecyOf,
  secrecyOfAll,
  topOf,
  victimsOf,
} from '../state/intents.js';
import { fits, LIFECYCLE, stageOf } from '../state/lifecycle.js';
import { lacksWord } from './admission.js';
import { mayBeAttacked, pausedAttack, questionsOf } from './guards.js';
import { combatMachine } from './machine.js';
import { refuseUpkeep, upkeepDue } from './ongoing.js';
import { isDue } from './order.js';
import { readyPlan } from './planning.js';
import { holdingUp } from './round.js';
import { namedDeed } from './turn.js';

export function undeclared({ state }: Reading, fight: Fight): string[] {
  const isOwed = (id: string): boolean =>
    mainIntentsOf(fight, id).length < budgetOf(sheetOf(state, id)).mainIntents;
  return sortedEntries(fight.combatants).flatMap(([id, { passed }]) =>
    !passed && isStanding(state, fight, id) && isOwed(id) ? id : [],
  );
}

/** The groups of the GM's that have several members still to declare. */
export function groupsToDeclare(reading: Reading, fight: Fight): string[] {
  const { state } = reading;
  const groups = undeclared(reading, fight).flatMap((id) => sheetOf(state, id).group ?? []);
  const isTheGms = (group: string): boolean =>
    Object.values(state.characters).every((sheet) => sheet.group !== group || !isPlayed(state, sheet.id));
  return [...new Set(groups.filter((group, index) => groups.indexOf(group) < index))].filter(isTheGms);
}

/** The move that a reaction with no plan of its own would most likely be: a defence, if it answers an attack. */
export function likelyDefence(
  reading: Reading,
  fight: Fight,
  { character, targets }: Pick<Intent, 'character' | 'targets'>,
): MoveTraits | undefined {
  const { state } = reading;
  if (isAtFoe(state, character, targets)) return undefined;
  const isAnswer =
    !!pausedAttack(state, fight, character) ||
    [character, ...targets].some((id) => mayBeAttacked(state, fight, id));
  const canMake = ({ id, defends }: MoveTraits): boolean =>
    defends && !(moverOf(reading).plan(reading, character, { move: id }) instanceof Refusal);
  return isAnswer ? moverOf(reading).offers(reading, character).find(canMake) : undefined;
}

/** Who makes an intent's move: its owner, unless only the GM may act for them. */
export function makerOf(reading: Reading, intent: Intent): string {
  const sheet = sheetOf(reading.state, intent.character);
  return whyBarred(reading, intent.lastBlow ? { ...sheet, down: false } : sheet) === undefined
    ? doerOf(intent)
    : GM;
}

type Asked = [who: string, command: string];

/** What the lifecycle asks for, where an intent's own move takes the place of the GM's word on how it ends. */
function askedOf(reading: Reading, fight: Fight, intent: Intent): Asked[] {
  const { waits: [who, ...commands] = [] } = LIFECYCLE[stageOf(intent)];
  const usual = commands.map((type): Asked => [who === 'gm' ? GM : doerOf(intent), type]);
  if (!commands.includes('combat.resolve')) return usual;
  if (!isDue(reading, fight, intent)) return [];
  if (!fits(intent, 'combat.act') || (intent.rounds ?? 1) > 1) return usual;
  if (!intent.planned) {
    const isAttack = isAtFoe(reading.state, intent.character, intent.targets);
    const wantsRoll =
      !intent.effects &&
      !intent.secret &&
      ((isAttack && !intent.byGm) || (intent.reaction && likelyDefence(reading, fight, intent)));
    return wantsRoll ? [[GM, 'combat.call'], ...usual] : usual;
  }
  if (!readyPlan(reading, intent)) return usual;
  return [lacksWord(intent) ? [GM, 'combat.begin'] : [makerOf(reading, intent), 'combat.act']];
}

function onIntent(
  reading: Reading,
  fight: Fight,
  intent: Intent,
  asked = askedOf(reading, fight, intent),
): Wait[] {
  const audience = secrecyOf(reading.state, intent);
  const deed = asked.some(([, type]) => type === 'combat.resolve') && namedDeed(reading, fight, intent);
  if (deed) return [{ ...deed, audience }];
  return asked.map(([who, type]) => ({ type, for: who, fixed: { intent: intent.id }, audience }));
}

function onDeclarations(reading: Reading, fight: Fight): Wait[] {
  const type = 'combat.declare';
  return [
    ...groupsToDeclare(reading, fight).map((character) => ({
      type,
      for: GM,
      fixed: { character },
      audience: GMS_ONLY,
    })),
    ...undeclared(reading, fight).flatMap((id) =>
      [type, 'combat.pass'].map((either) => ({ type: either, for: id })),
    ),
  ];
}

function onUpkeep(reading: Reading, fight: Fight): Wait[] {
  return upkeepDue(fight).flatMap((ongoing) => {
    const types = refuseUpkeep(reading, ongoing) ? ['combat.release'] : ['combat.upkeep', 'combat.release'];
    const audience = secrecyOf(reading.state, ongoing);
    return types.map((type) => ({ type, for: doerOf(ongoing), fixed: { ongoing: ongoing.id }, audience }));
  });
}

function onRolls(reading: Reading, fight: Fight): Wait[] {
  const unrolled = fight.collision?.sides.filter(({ total }) => total === undefined) ?? [];
  return unrolled
    .map(({ intent }) => intentOf(fight, intent))
    .flatMap((intent) => onIntent(reading, fight, intent, [[doerOf(intent), 'combat.roll']]));
}

/** Whom the defences that are due to be rolled would protect. */
function wardsOf(reading: Reading, fight: Fight, open: readonly Intent[]): string[] {
  return open.flatMap((intent) => {
    const { character, planned, targets } = intent;
    const isToRoll =
      planned &&
      !secrecyOf(reading.state, intent) &&
      moverOf(reading).offer(reading, character, planned.move)?.defends &&
      askedOf(reading, fight, intent).some(([, type]) => type === 'combat.act');
    return isToRoll ? (targets.length > 0 ? targets : character) : [];
  });
}

function onIntents(reading: Reading, fight: Fight): Wait[] {
  const top = topOf(fight);
  const questions = top?.reaction ? [] : questionsOf(reading.state, fight);
  const asked = questions.map(({ guard, who }): Wait => ({
    type: 'combat.assign',
    for: who,
    fixed: { defence: guard.id },
    audience: who === GM ? GMS_ONLY : undefined,
  }));
  const open = top ? [top] : holdingUp(fight);
  const unassessed = open.filter((intent) => stageOf(intent) === 'declared');
  const audience = secrecyOfAll(
    reading.state,
    fight,
    unassessed.map(({ id }) => id),
  );
  const all: Wait[] =
    unassessed.length > 1 ? [{ type: 'combat.assess', for: GM, several: true, audience }] : [];
  // The GM may land a blow at once, but is not asked to before a defence against it has been rolled.
  const wards = wardsOf(reading, fight, open);
  const isHeld = (intent: Intent): boolean =>
    !intent.planned && stageOf(intent) === 'committed' && victimsOf(intent).some((id) => wards.includes(id));
  return [
    ...asked,
    ...all,
    ...open.flatMap((intent) => (isHeld(intent) ? [] : onIntent(reading, fight, intent))),
  ];
}

function onAdvance(reading: Reading, fight: Fight): Wait[] {
  // The GM can close the Council at any time, but is asked to only once the players have spoken.
  const isHeldUp =
    fight.step === 'council'
      ? undeclared(reading, fight).some(
          (id) => isPlayed(reading.state, id) && !sheetOf(reading.state, id).hidden,
        )
      : holdingUp(fight).length > 0;
  return isHeldUp ? [] : [{ type: 'combat.advance', for: GM }];
}

/** Who is to send each command that a step of the machine can await. */
const SENDERS: Record<string, (reading: Reading, fight: Fight) => Wait[]> = {
  'combat.declare': onDeclarations,
  'combat.assess': onIntents,
  'combat.resolve': onIntents,
  'combat.roll': onRolls,
  'combat.breakTie': () => [{ type: 'combat.breakTie', for: GM }],
  'combat.upkeep': onUpkeep,
  'combat.advance': onAdvance,
};

export function waitingOn(reading: Reading, fight: Fight): Wait[] {
  const { awaits } = metaOf(nodeAt(combatMachine, fight.at));
  return awaits
    .flatMap((type) => own(SENDERS, type)?.(reading, fight) ?? [])
    .filter(({ type, outside }) => takes(reading, fight, outside ? 'combat.resolve' : type));
}
