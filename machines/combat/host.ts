import { flowsOf } from '../core/flow.js';
import type { Moment } from '../core/game.js';
import type { Admission, Guest, Host } from '../core/host.js';
import { advance, inFlow, refuseOutOfOrder, runOn } from '../core/machine.js';
import { own } from '../core/records.js';
import { againstRules, notNow, Refusal, type Verdict } from '../core/refusal.js';
import { knowsOf } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { aim } from './aiming.js';
import { note } from './events/intent-event.js';
import { attackDefended, intentBegun, moveAbandoned } from './events/resolving.js';
import type { Fight, Intent } from './flow.js';
import {
  actorsOf,
  findOpenIntent,
  intentChoices,
  intentOf,
  intentsOf,
  isAgreed,
  isOpen,
  knownIntents,
  now,
  refuseRunningMove,
  sees,
  sideOf,
} from './intents.js';
import { refuseOutOfTurn } from './order.js';
import { dropOrphans, resolve } from './resolution.js';

export function fightOf(state: State, character: string): Fight | undefined {
  return flowsOf(state, 'combat').find(({ combatants }) => Object.hasOwn(combatants, character));
}

function hosting(state: State, move: string): { fight: Fight; intent: Intent } | undefined {
  const all = flowsOf(state, 'combat').flatMap((fight) =>
    intentsOf(fight).map((intent) => ({ fight, intent })),
  );
  return all.find(({ intent }) => intent.move === move);
}

export function refuseOvercome({ id, overcome }: Intent): Verdict {
  return overcome
    ? againstRules(`"${id}" lost its contest. It can fail, be pivoted, or be reassessed.`)
    : undefined;
}

function refuseMove(moment: Moment, fight: Fight, intent: Intent, character: string): Verdict {
  const { id } = intent;
  if (intent.character !== character || actorsOf(intent).length > 1)
    return againstRules(`"${id}" is not this character's alone to resolve.`);
  const refusal =
    refuseRunningMove(intent) ??
    refuseOutOfOrder(moment, fight, 'move.declare') ??
    refuseOutOfTurn(moment, fight, intent) ??
    refuseOvercome(intent);
  if (refusal) return refusal;
  if (intent.secret) return againstRules(`"${id}" is secret, and a move is not. Reveal it first.`);
  if (intent.defences)
    return againstRules(`"${id}" has been defended against, so the GM resolves it by its effects.`);
  if ((intent.rounds ?? 1) > 1)
    return notNow(`"${id}" is channelled work. A move resolves it in its last round.`);
  const needsWord = intent.track === 'heavy' && intent.status !== 'begun' && moment.seat.role !== 'gm';
  return needsWord
    ? notNow(`"${id}" is Heavy. The GM must begin it, which says that it is still possible.`)
    : undefined;
}

/** The attack that a defence answers: the one that is named, or else the enemy's that it paused, or one that is coming. */
function attackFor(table: Table, fight: Fight, intent: Intent, guest: Guest): Intent | Verdict {
  if (!guest.defends) return undefined;
  const named =
    guest.against === undefined
      ? own(fight.intents, intent.against ?? '')
      : findOpenIntent(table, fight, guest.against);
  if (named instanceof Refusal) return named;
  if (named?.id === intent.id) return againstRules('An intent cannot defend against itself.');
  const paused = fight.stack.map((id) => intentOf(fight, id)).reverse();
  const coming = knownIntents(table, fight).filter(
    ({ track, targets }) => track === fight.track && targets.includes(guest.target ?? guest.character),
  );
  const hostile = [...paused, ...coming].filter(
    (other) => isOpen(other) && sideOf(table.state, other) !== sideOf(table.state, intent),
  );
  const attack = named && isOpen(named) ? named : hostile[0];
  return attack?.move === undefined
    ? attack
    : againstRules('That attack is a move, which deals its own harm. The GM resolves a reaction to it.');
}

/** Whom a defence is for, if not the defender: the ally that it names, or else whom the attack is aimed at. */
function allyFor(table: Table, attack: Intent, { character, target }: Guest): string | Verdict {
  if (!sees(table, attack)) return target;
  const aimedAt = attack.targets.filter((id) => knowsOf(table.seat, table.state, id));
  if (target === undefined) return aimedAt.includes(character) ? undefined : aimedAt[0];
  if (aimedAt.length === 0 || aimedAt.includes(target)) return target;
  return againstRules(`"${attack.id}" is aimed at ${aimedAt.join(', ')}. Make one of them the target.`);
}

function admit(table: Table, fight: Fight, guest: Guest): Admission | Refusal {
  const intent = findOpenIntent(table, fight, guest.intent);
  if (intent instanceof Refusal) return intent;
  const attack = refuseMove(table, fight, intent, guest.character) ?? attackFor(table, fight, intent, guest);
  if (attack instanceof Refusal) return attack;
  const target = attack ? allyFor(table, attack, guest) : (guest.target ?? intent.targets[0]);
  if (target instanceof Refusal) return target;
  const refusal = inFlow(table, fight, () => {
    if (attack && attack.id !== intent.against) aim(table, fight, intent, { ...intent, against: attack.id });
    if (
      !guest.defends &&
      target !== undefined &&
      intent.targets.length > 0 &&
      !intent.targets.includes(target)
    ) {
      aim(table, fight, intent, { ...intent, targets: [target] });
    }
    note(table, intentBegun, intent, { move: guest.flow });
    return advance(table, fight.id, 'move.declare');
  });
  return refusal ?? { flow: fight.id, target, attacked: attack !== undefined, ruling: intent.ruling };
}

/** How moves run inside a round. */
export const combatHost: Host = {
  openings(moment, character) {
    const fight = fightOf(moment.state, character);
    const open = fight ? knownIntents(moment, fight).filter(isAgreed) : [];
    const intents = open.filter((intent) => fight && !refuseMove(moment, fight, intent, character));
    const attacks = open.filter(
      (intent) =>
        intent.character !== character && intent.targets.some((id) => knowsOf(moment.seat, moment.state, id)),
    );
    return {
      intents: intentChoices(moment.state, intents),
      attacks: intents.length > 0 ? intentChoices(moment.state, attacks) : [],
    };
  },

  admit(table, guest) {
    const fight = fightOf(table.state, guest.character);
    return fight && admit(table, fight, guest);
  },

  keepsRounds: (state, character) => fightOf(state, character) !== undefined,

  pauses({ state }, flow) {
    const { fight, intent } = hosting(state, flow) ?? {};
    if (!fight || (fight.stack.at(-1) === intent?.id && !fight.collision)) return undefined;
    return notNow(`"${flow}" is paused by a reaction in "${fight.id}", which must be resolved first.`);
  },

  settle(table, { outcome, move, protects, defence }) {
    const { fight, intent } = hosting(table.state, move.flow) ?? {};
    if (!fight || !intent) return;
    inFlow(table, fight, () => {
      const attack = own(fight.intents, intent.against ?? '');
      if (outcome === 'abandoned') {
        note(table, moveAbandoned, intent, {});
        dropOrphans(table, now(table, fight));
      } else {
        if (attack && isOpen(attack) && defence) note(table, attackDefended, attack, { protects, defence });
        resolve(table, now(table, fight), intentOf(now(table, fight), intent.id), {
          outcome: intent.overcome ? 'failed' : outcome,
          move,
        });
      }
      runOn(table, fight.id);
    });
  },
};
