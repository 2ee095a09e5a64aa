import type { Proposal } from '../../core/command.js';
import { idField, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { doing, recording } from '../../core/plan.js';
import { forbidden, notNow, Refusal, type Verdict } from '../../core/refusal.js';
import { actsFor, GM } from '../../core/seat.js';
import { sheetOf } from '../../core/sheet.js';
import { ESSENCE_GROUP } from './caster.js';
import { actionBegun, warriorActivated, warriorReady } from './events.js';
import type { Battle } from './flow.js';
import { endAction, refuseUnattuned } from './round.js';
import { findWarrior, listedWarriors, ownWarriors } from './warriors.js';

export const advance = defineFlowCommand('essence', {
  type: 'essence.advance',
  summary:
    "End the Command Phase, or the round. A player's word counts for their own warriors, and the battle goes on when all have given it.",
  by: 'player',
  group: ESSENCE_GROUP,
  fields: {},
  check(moment, battle) {
    const refusal = battle.step === 'commandPhase' ? refuseUnattuned(moment, battle) : undefined;
    if (refusal || moment.seat.role === 'gm') return refusal;
    const own = ownWarriors(moment, battle);
    if (own.length === 0) return forbidden('This seat has no warrior standing in this battle.');
    return doing((table) => {
      for (const { id } of own.filter((sheet) => !battle.ready.includes(sheet.id)))
        table.record(warriorReady, { character: id });
    });
  },
  propose(moment, battle) {
    const title = battle.step === 'commandPhase' ? 'End the Command Phase' : 'End the round';
    if (moment.seat.role === 'gm') return [{ for: GM, title }];
    const own = ownWarriors(moment, battle);
    const speaker = own.find(({ id }) => !battle.ready.includes(id)) ?? own[0];
    return speaker ? [{ for: speaker.id, title }] : [];
  },
});

export const activate = defineFlowCommand('essence', {
  type: 'essence.activate',
  summary: 'Begin the Activation of one of your warriors.',
  by: 'player',
  group: ESSENCE_GROUP,
  fields: { character: idField },
  check(moment, battle, { character }) {
    const sheet = findWarrior(moment, battle, character);
    return sheet instanceof Refusal ? sheet : recording(warriorActivated, { character });
  },
  propose: (moment, battle) =>
    listedWarriors(moment, battle).map(({ id, name }) => ({
      for: id,
      title: `${name}: activate${battle.activated.includes(id) ? ' again' : ''}`,
      fixed: { character: id },
    })),
});

function onlyTheActive({ seat }: Moment, { active }: Battle): Verdict {
  return active === undefined || actsFor(seat, active)
    ? undefined
    : forbidden("This is another warrior's Activation.");
}

/** A Unique Action is whole once it is cast, so whatever its caster does next ends it. Any other is ended by hand. */
function refuseMidAction({ action }: Battle): Verdict {
  return action && action.spell === undefined
    ? notNow('An Action is under way. essence.endAction ends it.')
    : undefined;
}

function proposeForActive(what: string, example = {}): (moment: Moment, battle: Battle) => Proposal[] {
  return ({ state, seat }, { active }) =>
    active !== undefined && actsFor(seat, active)
      ? [{ for: active, title: `${sheetOf(state, active).name}: ${what}`, examples: [example] }]
      : [];
}

export const beginAction = defineFlowCommand('essence', {
  type: 'essence.beginAction',
  summary: 'Begin an Action of the active warrior. Either side may answer it with Incantations.',
  by: 'player',
  group: ESSENCE_GROUP,
  fields: { text: textField.meta({ title: 'The Action' }) },
  permit: onlyTheActive,
  check(_moment, battle, { text }) {
    const { active: character, action } = battle;
    const refusal = refuseMidAction(battle);
    if (refusal || character === undefined) return refusal;
    return doing((table) => {
      if (action) endAction(table, battle);
      table.record(actionBegun, { character, text });
    });
  },
  propose: proposeForActive('take an Action', { text: 'Move' }),
});

export const finishAction = defineFlowCommand('essence', {
  type: 'essence.endAction',
  summary: 'End the Action, and every Incantation on it.',
  by: 'player',
  group: ESSENCE_GROUP,
  fields: {},
  permit: onlyTheActive,
  propose: proposeForActive('end the Action'),
});

export const finishActivation = defineFlowCommand('essence', {
  type: 'essence.endActivation',
  summary: 'End the Activation. An Incantation that waits for an Action lapses.',
  by: 'player',
  group: ESSENCE_GROUP,
  fields: {},
  permit: onlyTheActive,
  check: (_moment, battle) => refuseMidAction(battle),
  propose: proposeForActive('end the Activation'),
});
