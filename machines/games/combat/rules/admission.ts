import type { Admission, Guest, MoveTraits, Opening } from '../../../common/hosting.js';
import { refuseEffects } from '../../../core/apply-effects.js';
import type { Moment, Reading } from '../../../core/game.js';
import { advance, inFlow, refuseOutOfOrder, takes } from '../../../core/machine.js';
import { invalidAt } from '../../../core/parse.js';
import { own } from '../../../core/records.js';
import { againstRules, notNow, Refusal, type Verdict } from '../../../core/refusal.js';
import { knowsOf, sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { Table } from '../../../core/table.js';
import { reactionAllowed } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { intentBegun } from '../events/resolving.js';
import type { Fight, Intent, Ongoing } from '../state/flow.js';
import {
  actorsOf,
  findOpenIntent,
  intentChoices,
  intentOf,
  intentsBy,
  isAgreed,
  knownIntents,
  now,
  secrecyOf,
  sees,
} from '../state/intents.js';
import { fits, refuseUnfit } from '../state/lifecycle.js';
import { aim } from './aiming.js';
import { enterIntent, refuseReacting, slotsOf } from './declaration.js';
import { attacksByVictim, attacksOn, mayHit, pausedAttack, upkeepAt } from './guards.js';
import { refuseOutOfTurn } from './order.js';
import { targetsLeft } from './planning.js';
import { tellSlots } from './slots.js';

function refuseMove(
  moment: Moment,
  fight: Fight,
  intent: Intent,
  character: string,
  move: MoveTraits,
): Verdict {
  const { id, planned, cost = [] } = intent;
  if (intent.character !== character || actorsOf(intent).length > 1)
    return againstRules(`"${id}" is not this character's alone to resolve.`);
  const refusal =
    refuseUnfit(intent, 'move.declare') ??
    refuseOutOfOrder(moment, fight, 'move.declare') ??
    refuseOutOfTurn(moment, fight, intent);
  if (refusal) return refusal;
  if (intent.secret) return againstRules(`"${id}" is secret, and a move is not. Reveal it first.`);
  if ((intent.rounds ?? 1) > 1)
    return notNow(`"${id}" is channelled work. A move resolves it in its last round.`);
  if (planned && planned.move !== move.id && moment.seat.role !== 'gm')
    return againstRules(`"${id}" was agreed as ${planned.name}. Pivot to make another move.`);
  return refuseEffects(moment, cost, { to: [character], path: ['cost'] });
}

/** A Heavy intent needs the GM's word that it is still possible. Beginning it is that word. */
export const lacksWord = ({ track, status }: Intent): boolean => track === 'heavy' && status !== 'begun';

function dueIntents(moment: Moment, fight: Fight, character: string, move: MoveTraits): Intent[] {
  return intentsBy(fight, character).filter(
    (intent) =>
      fits(intent, 'move.declare') &&
      sees(moment, intent) &&
      !refuseMove(moment, fight, intent, character, move),
  );
}

/** The character, or else the first of their side, at whom an attack is coming. */
function threatened(
  state: State,
  fight: Fight,
  character: string,
  isKnown: (attack: Intent | Ongoing) => boolean,
): string | undefined {
  const { side } = sheetOf(state, character);
  const isAlly = (id: string): boolean => sheetOf(state, id).side === side && !sheetOf(state, id).hidden;
  const allies = [...attacksByVictim(state, fight).keys()].filter(isAlly).sort();
  return [character, ...allies].find((id) =>
    [...attacksOn(state, fight, id), ...upkeepAt(state, fight, id)].some(isKnown),
  );
}

type Place = { as: 'intent'; intent: Intent } | { as: 'reaction' | 'outside' | 'no act' };

/** Where a move that names no intent belongs. */
function placeOf(
  moment: Moment,
  fight: Fight,
  character: string,
  move: MoveTraits,
  underAttack: () => boolean,
): Place {
  const due = dueIntents(moment, fight, character, move);
  const meant = due.find(({ planned }) => planned?.move === move.id);
  if (meant) return { as: 'intent', intent: meant };
  if (!move.act) return { as: 'no act' };
  const open = due.find(({ planned }) => !planned);
  const mayReact = (): boolean =>
    takes(moment, fight, 'combat.react') && !refuseReacting(fight, sheetOf(moment.state, character));
  if (move.defends && !open?.reaction && mayReact() && underAttack()) return { as: 'reaction' };
  return open ? { as: 'intent', intent: open } : { as: 'outside' };
}

const beside = (as: 'outside' | 'no act'): Opening => ({
  as,
  intents: [],
  attacks: [],
  example: {},
  sense: `${as} `,
});
const [OUTSIDE, NO_ACT] = [beside('outside'), beside('no act')];

export function openingIn(moment: Moment, fight: Fight, character: string, move: MoveTraits): Opening {
  if (!move.defends && !intentsBy(fight, character).some((intent) => fits(intent, 'move.declare')))
    return move.act ? OUTSIDE : NO_ACT;
  const { state } = moment;
  const ward = move.defends
    ? threatened(state, fight, character, (attack) => sees(moment, attack))
    : undefined;
  const place = placeOf(moment, fight, character, move, () => ward !== undefined);
  const intents = dueIntents(moment, fight, character, move).filter(
    (intent) => moment.seat.role === 'gm' || !lacksWord(intent),
  );
  const attacks = (move.defends && intents.length > 0 ? knownIntents(moment, fight) : []).filter(
    (intent) =>
      isAgreed(intent) &&
      intent.character !== character &&
      intent.targets.some((id) => knowsOf(moment.seat, state, id)),
  );
  const guarded =
    move.defends && 'intent' in place
      ? wardOf(moment, fight, place.intent, { character, move, targets: [] })
      : undefined;
  return {
    as: place.as,
    attacked: typeof guarded === 'string' && isAttacked(moment, fight, guarded, character),
    intents: intentChoices(state, intents),
    attacks: intentChoices(state, attacks),
    sense:
      'intent' in place
        ? [place.intent.seq, ...place.intent.targets.filter((id) => knowsOf(moment.seat, state, id))].join(
            ' ',
          )
        : `${place.as} ${place.as === 'reaction' ? (ward ?? '') : ''}`,
    example: {
      ...('intent' in place && intents.includes(place.intent) && { intent: place.intent.id }),
      ...(place.as === 'reaction' && ward !== character && { target: ward }),
    },
  };
}

/** A defence that answers an attack is a reaction at the baseline, so it needs no leave. */
function reactAtOnce(table: Table, fight: Fight, { character, move, targets }: Guest): Intent {
  const reaction = { trigger: 'An attack', complexity: 1, scope: 'single', atOnce: true } as const;
  const entry = { text: move.name, reaction, secret: false, byGm: table.seat.role === 'gm' };
  const intent = enterIntent(table, fight, undefined, [sheetOf(table.state, character)], entry);
  aim(table, fight, intent, { targets: targets.slice(0, 1), after: [] });
  tellSlots(table, character, slotsOf(fight, character) - 1, (reactionSlots) =>
    note(table, reactionAllowed, intent, { complexity: 1, agreed: true, atOnce: true, reactionSlots }),
  );
  return intentOf(now(table, fight), intent.id);
}

/** Whom a defence is for: whom it or its intent is aimed at, or else whom the attack that it answers is. */
function wardOf(moment: Moment, fight: Fight, intent: Intent | undefined, guest: Guest): string | Refusal {
  const { state, seat } = moment;
  const { character, against } = guest;
  const named =
    against === undefined
      ? own(fight.intents, intent?.against ?? '')
      : findOpenIntent(moment, fight, against);
  if (named instanceof Refusal) return named;
  if (named && named.id === intent?.id) return againstRules('An intent cannot defend against itself.');

  const answered = named ?? pausedAttack(state, fight, character);
  const victims =
    answered && sees(moment, answered) ? answered.targets.filter((id) => knowsOf(seat, state, id)) : [];
  const allies =
    intent?.targets.filter((id) => own(state.characters, id)?.side === sheetOf(state, character).side) ?? [];
  const [ward = victims.includes(character) ? character : (victims[0] ?? character)] = [
    ...guest.targets,
    ...allies,
  ];
  return named && victims.length > 0 && !victims.includes(ward)
    ? againstRules(`"${named.id}" is aimed at ${victims.join(', ')}. Make one of them the target.`)
    : ward;
}

/** An attack that everyone can see, and whose time has come. */
function isAttacked({ state }: Reading, fight: Fight, ward: string, defender: string): boolean {
  const paused = pausedAttack(state, fight, defender);
  const coming = attacksOn(state, fight, ward).filter(({ track }) => track === fight.track);
  return [...(paused && mayHit(paused, ward) ? [paused] : []), ...coming].some(
    (attack) => !secrecyOf(state, attack),
  );
}

function enter(
  table: Table,
  fight: Fight,
  intent: Intent,
  { move, targets, against }: Guest,
  flow: string,
): Verdict {
  if (against !== undefined) aim(table, fight, intent, { ...intent, against });
  if (!move.defends && targets.some((id, _index, all) => !intent.targets.includes(id) || all.length > 1))
    aim(table, fight, intent, { ...intent, targets });
  note(table, intentBegun, intent, { move: flow });
  return advance(table, fight.id, 'move.declare');
}

/** With no intent, it is a reaction that is entered along with the move. */
function admitFor(
  moment: Moment,
  fight: Fight,
  intent: Intent | undefined,
  guest: Guest,
): Admission | Refusal {
  const { character, move, targets } = guest;
  const ward = move.defends ? wardOf(moment, fight, intent, guest) : undefined;
  if (ward instanceof Refusal) return ward;
  const left = intent && targets.length === 0 ? targetsLeft(moment.state, intent) : [];
  const aimedAt = left.length > 0 || targets.length > 0 ? left : (intent?.targets.slice(0, 1) ?? []);
  return {
    enter: (table, flow) =>
      inFlow(table, fight, () => {
        const entered = intent ?? reactAtOnce(table, fight, guest);
        return (
          enter(table, now(table, fight), entered, guest, flow) ?? { flow: fight.id, intent: entered.id }
        );
      }),
    attacked: ward !== undefined && guest.intent !== undefined && isAttacked(moment, fight, ward, character),
    ruling: intent?.ruling,
    targets: ward === undefined ? aimedAt : [ward],
    planned: intent?.planned?.move === move.id ? intent.planned : undefined,
    lastBlow: intent?.lastBlow,
  };
}

/** Gives a move its place in the round: the intent that it names or that is due, a reaction, or the GM's word. */
export function admit(moment: Moment, fight: Fight, guest: Guest): Admission | Refusal {
  const { character, move } = guest;
  const isGm = moment.seat.role === 'gm';
  if (guest.intent !== undefined) {
    const intent = findOpenIntent(moment, fight, guest.intent);
    if (intent instanceof Refusal) return intent;
    const unconfirmed =
      lacksWord(intent) && !isGm
        ? notNow(`"${intent.id}" is Heavy. The GM must begin it, which says that it is still possible.`)
        : undefined;
    return (
      refuseMove(moment, fight, intent, character, move) ??
      unconfirmed ??
      admitFor(moment, fight, intent, guest)
    );
  }

  const underAttack = (): boolean =>
    threatened(moment.state, fight, character, () => true) !== undefined ||
    !!pausedAttack(moment.state, fight, character);
  const place = placeOf(moment, fight, character, move, underAttack);
  if (place.as === 'intent' || place.as === 'reaction') {
    const intent = place.as === 'intent' ? place.intent : undefined;
    const admission = admitFor(moment, fight, intent, guest);
    const needsWord =
      intent && lacksWord(intent) && !isGm
        ? 'It is Heavy, so the GM must say that it is still possible.'
        : undefined;
    return admission instanceof Refusal ? admission : { ...admission, needsWord };
  }
  if (guest.against !== undefined)
    return invalidAt(['intent'], 'is missing; a defence in a fight is a reaction or a Main Intent');
  const { name } = sheetOf(moment.state, character);
  return place.as === 'no act' || isGm
    ? {}
    : { needsWord: `${name} has no intent or reaction due, so this move would be outside the round.` };
}
