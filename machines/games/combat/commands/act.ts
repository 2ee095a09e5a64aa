import { z } from 'zod';
import {
  doingField,
  type MoveCall,
  type MoveOffer,
  type MoveTraits,
  type Mover,
  moverOf,
  type Planned,
} from '../../../common/hosting.js';
import type { Fields, Proposal } from '../../../core/command.js';
import { diceField } from '../../../core/dice.js';
import { amountDiceField } from '../../../core/amounts.js';
import { choiceField, idField, OFTEN, optionalChoice, type Parsed } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { newFlowField } from '../../../core/new-flow.js';
import { doing } from '../../../core/plan.js';
import { own } from '../../../core/records.js';
import { againstRules, Refusal } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { knownSheets, knowsOf, type Sheet, sheetChoices, sheetOf } from '../../../core/sheet.js';
import { listed } from '../../../core/words.js';
import { moveFields } from '../rules/declaration.js';
import { foesOf, moveChoices, notePlan, readPlan, readyPlan, targetsLeft } from '../rules/planning.js';
import { likelyDefence, makerOf } from '../rules/waiting.js';
import type { Fight, Intent } from '../state/flow.js';
import { intentOf, titleOf } from '../state/intents.js';
import { findIntentFor, intentsFor } from '../state/lifecycle.js';
import { defineFightCommand } from './advancing.js';
import { CALLING, RESOLVING } from './groups.js';

export const call = defineFightCommand({
  type: 'combat.call',
  summary: "Call for a move on an open intent. Its player is asked to roll when the intent's time comes.",
  by: 'gm',
  group: CALLING,
  fields: { intent: idField, ...moveFields, move: idField },
  check(moment, fight, command) {
    const intent = findIntentFor(moment, fight, command.intent, 'combat.call');
    if (intent instanceof Refusal) return intent;
    const plan = readPlan(moment, intent, { ...command, targets: intent.targets });
    if (plan instanceof Refusal) return plan;
    return doing((table) => notePlan(table, intent, plan.planned, true));
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.call').map((intent) => {
      const offers = (): MoveTraits[] =>
        moverOf(moment)
          .offers(moment, intent.character)
          .filter(({ act }) => act);
      const defence = intent.reaction && likelyDefence(moment, fight, intent);
      function* examples(): Iterable<Fields> {
        if (defence) yield { move: defence.id };
        const { move } = intent.planned ?? {};
        if (move !== undefined && moverOf(moment).offer(moment, intent.character, move)?.act) yield { move };
        for (const { id } of offers()) yield { move: id };
      }
      return {
        for: GM,
        title: `Call for ${defence ? defence.name : 'a move'} on ${titleOf(moment.state, intent)}`,
        fixed: { intent: intent.id },
        examples: examples(),
        suggests: defence ? true : undefined,
        narrow: () => ({
          move: choiceField(moveChoices(offers())),
          attribute: undefined,
          declaration: undefined,
        }),
      };
    }),
});

const actFields = {
  intent: idField,
  text: doingField,
  attribute: moveFields.attribute,
  declaration: moveFields.declaration,
  target: idField.optional().describe("By default, the intent's.").meta(OFTEN),
  moveFlow: newFlowField.describe("An id for the move's flow; by default one is made."),
  roll: z
    .boolean()
    .optional()
    .describe('With false it stops before the dice, so that helpers can join.')
    .meta({ title: 'Roll at once' }),
  dice: diceField,
  amountDice: amountDiceField,
};

function callOf(intent: Intent, planned: Planned, given: Partial<Parsed<typeof actFields>>): MoveCall {
  const { text, attribute, declaration, target, moveFlow: flow } = given;
  return {
    flow,
    character: intent.character,
    intent: intent.id,
    move: planned.move,
    text,
    attribute,
    declaration,
    target,
  };
}

/** A blow whose target has fallen goes to the next of that group, or else to any foe. */
function newTarget(moment: Moment, fight: Fight, intent: Intent, { attacks }: MoveOffer): Sheet | undefined {
  const [fallen] = intent.targets.filter((id) => knowsOf(moment.seat, moment.state, id));
  if ((fallen === undefined && !attacks) || targetsLeft(moment.state, intent).length > 0) return undefined;
  const foes = foesOf(moment, fight, intent.character);
  return foes.find(({ group }) => group === own(moment.state.characters, fallen ?? '')?.group) ?? foes[0];
}

function proposeActing(moment: Moment, fight: Fight, intent: Intent): Proposal[] {
  const { character, planned } = intent;
  const offer = planned && moverOf(moment).offer(moment, character, planned.move);
  if (!offer) return [];
  const next = offer.aimed ? newTarget(moment, fight, intent, offer) : undefined;
  const aim = next ? { target: next.id } : {};
  const isShown = (id: string): boolean => id !== character && knowsOf(moment.seat, moment.state, id);
  const targets = next
    ? [next]
    : intent.targets
        .filter(isShown)
        .slice(0, offer.atSeveral ? undefined : 1)
        .map((id) => sheetOf(moment.state, id));
  const at =
    targets.length > 0 ? ` ${offer.defends ? 'for' : 'at'} ${listed(targets.map(({ name }) => name))}` : '';
  function* examples(of: MoveOffer): Iterable<Fields> {
    for (const example of of.examples(planned)) yield { ...example, ...aim };
  }
  const rollOf = (): ReturnType<Mover['foresee']> =>
    moverOf(moment).foresee(moment, callOf(intent, planned, { ...readyPlan(moment, intent), ...aim }));
  return [
    {
      for: makerOf(moment, intent),
      title: `${sheetOf(moment.state, character).name}: roll ${planned.name}${at}`,
      fixed: { intent: intent.id },
      sense: next?.id,
      about: offer.about,
      examples: examples(offer),
      suggests: ['attribute', 'target'],
      narrow() {
        const typed = rollOf()?.fields();
        return {
          ...offer.fields(planned),
          target: optionalChoice(sheetChoices(knownSheets(moment))),
          moveFlow: undefined,
          ...(typed ?? { roll: undefined, dice: undefined }),
        };
      },
    },
  ];
}

export const act = defineFightCommand({
  type: 'combat.act',
  summary:
    "Make an intent's move, now that its time has come. It is rolled at once, unless the GM must check it first.",
  by: 'player',
  group: RESOLVING,
  fields: actFields,
  check(moment, fight, command) {
    const intent = findIntentFor(moment, fight, command.intent, 'combat.act');
    if (intent instanceof Refusal) return intent;
    return intent.planned
      ? undefined
      : againstRules(`"${intent.id}" names no move. Make one with move.declare, or have the GM resolve it.`);
  },
  // The move takes the machine's next step itself.
  afterwards(moment, fight, command) {
    const intent = intentOf(fight, command.intent);
    const { roll = true, dice: entered } = command;
    return (
      intent.planned &&
      moverOf(moment).make(moment, callOf(intent, intent.planned, command), { roll, entered })
    );
  },
  odds(reading, fight, command) {
    const intent = intentOf(fight, command.intent);
    const rolls = command.roll !== false && intent.planned;
    return rolls
      ? moverOf(reading)
          .foresee(reading, callOf(intent, rolls, command))
          ?.odds()
      : undefined;
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.act').flatMap((intent) => proposeActing(moment, fight, intent)),
});
