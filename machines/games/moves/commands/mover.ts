import type { MoveCall, MoveOffer, Mover } from '../../../common/hosting.js';
import { REHEARSAL_DICE } from '../../../core/dice.js';
import { doesHarm } from '../../../core/effect.js';
import { type Flow, isKind } from '../../../core/flow.js';
import type { Moment, Reading, Rules } from '../../../core/game.js';
import { inFlow, takes } from '../../../core/machine.js';
import { carryOut, type Checked } from '../../../core/plan.js';
import { own, sameJson } from '../../../core/records.js';
import { againstRules, Refusal } from '../../../core/refusal.js';
import { remembered } from '../../../core/remembered.js';
import { GMS_ONLY, STAND_IN_GM } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import { Table } from '../../../core/table.js';
import { listed } from '../../../core/words.js';
import { type Move, schemaOf } from '../pack/compile.js';
import { effectText } from '../pack/effect-text.js';
import { valuesSchema } from '../pack/field.js';
import { findMove, movesOf } from '../pack/library.js';
import { effectsIn } from '../pack/mentions.js';
import { aboutMove } from '../rules/about.js';
import { attributeFor, declarationFields, readDeclaration } from '../rules/declaration.js';
import { planMove, standingOf } from '../rules/declaring.js';
import { moveArmed } from '../rules/events.js';
import { bestAttribute, exampleDeclarations, knownEffects, knownUses } from '../rules/examples.js';
import type { MoveFlow } from '../rules/flow.js';
import { recall } from '../rules/recall.js';
import { isFor, refuseRole } from '../rules/requirements.js';
import { obstacleToRoll, oddsOfBands } from '../rules/roll.js';
import { surroundingsOf } from '../rules/scope.js';
import { typedDiceFields } from '../rules/typed-dice.js';
import { roll } from './roll.js';

const blowsOf = remembered((move: Move) =>
  move.defends ? [] : effectsIn(move).filter(({ to }) => to === '$target'),
);

const isAttack = ({ rules }: Pick<Reading, 'rules'>, move: Move): boolean =>
  doesHarm({ rules }, blowsOf(move));

const attacksFirst = remembered((rules: Rules) =>
  remembered((moves: readonly Move[]) => {
    const rank = (move: Move): number => (isAttack({ rules }, move) ? 0 : move.aimed ? 1 : 2);
    return moves
      .toSorted((a, b) => rank(a) - rank(b))
      .map((move) => ({
        id: move.id,
        name: move.name,
        defends: move.defends,
        act: move.act,
        for: move.for,
        aimed: rank(move) < 2,
      }));
  }),
);

function offerOf(reading: Reading, move: Move, character: string, attacks: boolean): MoveOffer {
  const { id, name, defends, act } = move;
  return {
    ...{ id, name, defends, act },
    aimed: move.aimed || attacks,
    attacks,
    atSeveral: move.aimed,
    about: () => aboutMove(move),
    *examples({ attribute, declaration } = { move: id }) {
      const chosen = attribute === undefined ? bestAttribute(reading, move, character) : {};
      if (declaration) yield chosen;
      else
        for (const { attribute: best, ...rest } of exampleDeclarations(reading, move, character))
          yield { ...rest, ...chosen };
    },
    known: () => knownUses(reading, move, character),
    fields({ attribute, declaration } = { move: id }) {
      const open = declarationFields(reading, move, character);
      return {
        attribute: attribute ? undefined : open.attribute,
        declaration: declaration ? undefined : open.declaration,
      };
    },
    isUsual({ declaration = {} }, ruling) {
      const entry = recall(reading, move, character, declaration);
      const last = entry instanceof Refusal ? undefined : entry?.ruling;
      return Object.entries(ruling).every(([key, value]) =>
        sameJson(value, own(last, key) ?? own(move.ruling, key)?.default ?? false),
      );
    },
    terms: ({ declaration = {} }) => ({
      does:
        listed(
          knownEffects(reading, move, character, declaration)?.map((effect) =>
            effectText(reading.rules, effect),
          ) ?? [],
        ) || undefined,
      cost:
        listed(
          move.cost
            .filter(({ type }) => reading.rules.effects.get(type)?.cost)
            .map(({ when, ...effect }) => effectText(reading.rules, effect)),
        ) || undefined,
      ruling:
        Object.keys(move.ruling).length > 0
          ? valuesSchema(move.ruling, surroundingsOf(reading, move, { character })).optional()
          : undefined,
    }),
  };
}

const canRoll = (reading: Reading, flow: Flow | undefined): flow is MoveFlow =>
  isKind(flow, 'move') && takes(reading, flow, roll.type) && !obstacleToRoll(reading, flow);

function makeMove(
  moment: Moment,
  call: MoveCall,
  { roll: rolls, entered }: { roll: boolean; entered?: number[] },
): Checked {
  const plan = planMove(moment, call);
  if (plan instanceof Refusal) return plan;
  return (table) => {
    const id = plan(table);
    if (id instanceof Refusal) return id;
    if (rolls && canRoll(table, own(table.state.flows, id)))
      return carryOut(table, roll.check(table, { flow: id, dice: entered }));
    return (
      entered &&
      againstRules('This move is not rolled yet. Leave out dice, and send them with move.roll when it is.')
    );
  };
}

/** How a fight plans and makes the moves of its intents. */
export const mover: Mover = {
  offers(reading, character) {
    const sheet = sheetOf(reading.state, character);
    return attacksFirst(reading.rules)(movesOf(reading)).filter((move) => isFor(sheet, move));
  },

  offer(reading, character, id) {
    const move = movesOf(reading).find(
      (one) => one.id === id && isFor(sheetOf(reading.state, character), one),
    );
    return move && offerOf(reading, move, character, isAttack(reading, move));
  },

  plan(reading, character, { move: id, attribute, declaration }, target) {
    const move = findMove(reading, id);
    if (move instanceof Refusal) return move;
    const planned = { move: move.id, name: move.name, attribute, declaration, text: move.name };
    const given = { attribute: attribute ?? move.attributes[0], declaration };
    const isOpen = declaration === undefined && !schemaOf(move.declaration).safeParse({}).success;
    const declared =
      refuseRole(sheetOf(reading.state, character), move.for, move.name) ??
      (isOpen
        ? attributeFor(move, given.attribute)
        : readDeclaration(reading, move, { character, target }, given));
    if (declared instanceof Refusal) return declared;
    return typeof declared === 'object' && move.deed !== undefined
      ? { ...planned, text: `${move.name}: ${declared.deed}` }
      : planned;
  },

  make: makeMove,

  // Whether its id is free may be a secret.
  foresee({ rules, state }, { flow: wanted, ...call }) {
    const table = new Table(rules, { seq: 0, state }, roll.type, {
      seat: STAND_IN_GM,
      chance: REHEARSAL_DICE,
    });
    const plan = planMove(table, call);
    const id = plan instanceof Refusal ? plan : plan(table);
    const flow = id instanceof Refusal ? undefined : own(table.state.flows, id);
    if (!canRoll(table, flow)) return undefined;
    return { fields: () => typedDiceFields(table, flow), odds: () => oddsOfBands(table, flow) };
  },

  standingOf,

  handOver(table, id, effects) {
    const flow = own(table.state.flows, id);
    if (isKind(flow, 'move') && !flow.effects)
      inFlow(table, flow, () => table.record(moveArmed, { effects }, GMS_ONLY));
  },

  hasRolled({ flows }, id) {
    const flow = own(flows, id);
    return isKind(flow, 'move') && flow.roll !== undefined;
  },
};
