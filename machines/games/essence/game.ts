import { characterDowned } from '../../common/wounds.js';
import type { FlowKind, Wait } from '../../core/flow.js';
import { type Game, joinGames, type Reading, whenever } from '../../core/game.js';
import { inFlow, metaOf, nodeAt, runOn } from '../../core/machine.js';
import { own } from '../../core/records.js';
import { GM } from '../../core/seat.js';
import { isPlayed, knowsOf } from '../../core/sheet.js';
import { seesThrough } from '../../core/veil.js';
import { activate, advance, beginAction, finishAction, finishActivation } from './activation.js';
import { warriorPart } from './caster.js';
import { attune, cast, incantationLimit, useAbility } from './casting.js';
import { battleEvents, roundHeading } from './events.js';
import { type Battle, battleOf, battleSchema, standingIn } from './flow.js';
import { essenceMachine } from './machine.js';
import { pool } from './pool.js';
import { add, dismiss, end, remove, start } from './roster.js';
import { dueToAttune } from './round.js';

function waitingOn({ state }: Reading, battle: Battle): Wait[] {
  const { active, activated, ready, step } = battle;
  if (active !== undefined)
    return metaOf(nodeAt(essenceMachine, battle.at)).awaits.map((type) => ({ type, for: active }));
  const unattuned = step === 'commandPhase' ? dueToAttune(state, battle) : [];
  if (unattuned.length > 0) return unattuned.map(({ id }) => ({ type: 'essence.attune', for: id }));
  const standing = standingIn(state, battle).map(({ id }) => id);
  const undecided = standing.filter((id) => !ready.includes(id));
  // When the last to hold things up has fallen, anyone's word will do.
  const unready = undecided.length > 0 ? undecided : standing;
  const fresh = step === 'activations' ? unready.filter((id) => !activated.includes(id)) : [];
  return [
    ...fresh.map((id) => ({ type: 'essence.activate', for: id })),
    // The GM's one word stands for all who have no player.
    ...[...unready.filter((id) => isPlayed(state, id)), GM].map((id) => ({
      type: 'essence.advance',
      for: id,
    })),
  ];
}

const battles: FlowKind<Battle> = {
  kind: 'essence',
  schema: battleSchema,
  heading: roundHeading,
  machines: [essenceMachine],
  machineOf: () => essenceMachine,
  waiting: waitingOn,

  view(roster, { active, action, ...battle }, seat) {
    const isKnown = (character: string): boolean => knowsOf(seat, roster, character);
    const isPlain = (character: string): boolean =>
      isKnown(character) && seesThrough(seat, own(roster.characters, character));
    const seen = action?.spell === undefined || isPlain(active ?? '') ? action : { text: 'A spell' };
    return {
      ...battle,
      ...(active !== undefined && isKnown(active) && { active, action: seen }),
      warriors: battle.warriors.filter(isKnown),
      attuned: battle.attuned.filter(isKnown),
      commanded: battle.commanded.filter(isKnown),
      activated: battle.activated.filter(isKnown),
      ready: battle.ready.filter(isKnown),
      incantations: battle.incantations.filter(({ character }) => isPlain(character)),
      incanted: battle.incanted.filter(({ character }) => isPlain(character)),
    };
  },

  release(table, battle, character) {
    if (!battle.warriors.includes(character)) return;
    inFlow(table, battle, () => dismiss(table, character));
    runOn(table, battle.id);
  },
};

/** Spellcasters on a battlefield, who roll for Essence each round. */
export const essence: Game = joinGames([
  {
    flows: [battles],
    sheet: [warriorPart],
    settings: [incantationLimit],
    commands: [
      start,
      add,
      remove,
      end,
      attune,
      useAbility,
      cast,
      advance,
      activate,
      beginAction,
      finishAction,
      finishActivation,
    ],
    events: battleEvents,
    listeners: [
      whenever(characterDowned, (table, { data }) => {
        const battle = battleOf(table.state, data.character);
        if (battle) runOn(table, battle.id);
      }),
    ],
  },
  pool,
]);
