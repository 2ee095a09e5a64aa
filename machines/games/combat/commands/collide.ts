import { z } from 'zod';
import type { CommandKind, Proposal } from '../../../core/command.js';
import { diceField, diceFieldFor } from '../../../core/dice.js';
import { bonusField, choiceField, idField, keyField, listOf, OFTEN } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { doing } from '../../../core/plan.js';
import {
  againstRules,
  allOrRefusal,
  firstRefusal,
  notNow,
  Refusal,
  type Verdict,
} from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import { listed } from '../../../core/words.js';
import { COLLISION_NAMES, collisionCalled } from '../events/collision.js';
import { D20, rollSide, settleCollision } from '../rules/collision.js';
import type { CollisionKind, Fight, Intent } from '../state/flow.js';
import {
  doerOf,
  findOpenIntent,
  findOwnIntent,
  intentChoices,
  intentOf,
  intentsOf,
  labelsOf,
  ownIntents,
  secrecyOfAll,
  sideOf,
  titleOf,
} from '../state/intents.js';
import { fits, refuseUnfit } from '../state/lifecycle.js';
import { defineFightCommand } from './advancing.js';
import { RESOLVING, RULINGS } from './groups.js';

const MOST_SIDES = 20;

const sideSchema = z.strictObject({
  intent: idField,
  attribute: keyField,
  trained: z.boolean().default(false).describe('Adds the Proficiency Bonus.').meta(OFTEN),
  modifier: bonusField.optional(),
  dice: diceField,
  ownRoll: z
    .boolean()
    .optional()
    .describe('Waits for its player to send combat.roll. Otherwise it is rolled at once.')
    .meta({ title: 'Its player rolls', ...OFTEN }),
});

function refuseClash({ state }: Moment, fight: Fight, intents: readonly Intent[]): Verdict {
  if (new Set(intents.map((intent) => sideOf(state, intent))).size < 2) {
    return againstRules('Allies do not clash. They choose their order with combat.order.');
  }
  if (new Set(intents.map(({ track }) => track)).size > 1)
    return againstRules('Only intents of one track clash; the earlier track is simply first.');
  if (intents.some(({ track }) => track !== fight.track))
    return notNow('A clash is rolled in its own track. Advance to it first.');
  return undefined;
}

function refuseSides(moment: Moment, fight: Fight, kind: CollisionKind, intents: readonly Intent[]): Verdict {
  const unfit = firstRefusal(intents, (intent) => refuseUnfit(intent, `combat.${kind}`));
  if (unfit) return unfit;
  if (new Set(intents.map(({ character }) => character)).size < intents.length)
    return againstRules('Each side must be a different combatant.');
  const rolled = fight.collisions.some(
    (earlier) => earlier.kind === kind && intents.every(({ id }) => earlier.places.flat().includes(id)),
  );
  if (rolled)
    return againstRules(`These have had their ${COLLISION_NAMES[kind]}, and it is not rolled again.`);
  return kind === 'clash' ? refuseClash(moment, fight, intents) : undefined;
}

function firstPair(intents: readonly Intent[], fit: (two: Intent[]) => boolean): Intent[] {
  for (const [index, a] of intents.entries()) {
    const b = intents.find((other, place) => place > index && fit([a, other]));
    if (b) return [a, b];
  }
  return [];
}

function attributesOf({ state }: Moment, intents: readonly Intent[]): string[] {
  const all = intents.flatMap(({ character }) => Object.keys(sheetOf(state, character).attributes));
  return [...new Set(all)].sort();
}

function proposeCollision(moment: Moment, fight: Fight, kind: CollisionKind): Proposal {
  const ready = intentsOf(fight).filter(
    (intent) => fits(intent, `combat.${kind}`) && (kind === 'contest' || intent.track === fight.track),
  );
  const mayMeet = kind === 'contest' || new Set(ready.map((intent) => sideOf(moment.state, intent))).size > 1;
  const pair = mayMeet ? firstPair(ready, (two) => !refuseSides(moment, fight, kind, two)) : [];
  const narrowSide = (): z.ZodType => {
    const dice = diceFieldFor(moment.state, D20);
    const side = sideSchema.omit({ dice: true }).extend({
      intent: choiceField(intentChoices(moment.state, ready)),
      attribute: keyField.meta({ examples: attributesOf(moment, ready) }),
    });
    return (dice ? side.extend({ dice }) : side).meta({ title: 'Side' });
  };
  return {
    for: GM,
    title: `Call for the ${COLLISION_NAMES[kind]} roll`,
    examples: [
      { sides: pair.map(({ id, byGm }) => ({ intent: id, attribute: 'physical', ownRoll: !byGm })) },
    ],
    suggests: pair.flatMap((_intent, index) => [`sides.${index}.intent`, `sides.${index}.ownRoll`]),
    narrow: () => ({ sides: z.array(narrowSide()).min(2).max(MOST_SIDES) }),
  };
}

function collide(kind: CollisionKind, summary: string): CommandKind {
  return defineFightCommand({
    type: `combat.${kind}`,
    summary,
    by: 'gm',
    group: RULINGS,
    fields: { sides: z.array(sideSchema).min(2).max(MOST_SIDES) },
    check(moment, fight, { sides }) {
      const ids = sides.map(({ intent }) => intent);
      const intents = allOrRefusal(ids, (id) => findOpenIntent(moment, fight, id));
      const refusal = intents instanceof Refusal ? intents : refuseSides(moment, fight, kind, intents);
      if (refusal) return refusal;
      const called = sides.map(({ dice, ownRoll, ...side }) => side);
      return (table) => {
        table.record(
          collisionCalled,
          { kind, sides: called, labels: labelsOf(fight, ids) },
          secrecyOfAll(table.state, fight, ids),
        );
        return firstRefusal(sides, (side, index) =>
          side.ownRoll && !side.dice
            ? undefined
            : rollSide(table, fight, kind, side, { entered: side.dice, path: ['sides', index, 'dice'] }),
        );
      };
    },
    propose: (moment, fight) => [proposeCollision(moment, fight, kind)],
  });
}

export const clash = collide(
  'clash',
  'Call a Reaction Clash, to see which of some opposing intents in this track acts first.',
);
export const contest = collide('contest', 'Call an Active Contest, to see whose effort prevails.');

export const rollOwn = defineFightCommand({
  type: 'combat.roll',
  summary: 'Roll your own die in a clash or a contest.',
  by: 'player',
  group: RESOLVING,
  fields: { intent: idField, dice: diceField },
  check(moment, fight, command) {
    const intent = findOwnIntent(moment, fight, command.intent);
    if (intent instanceof Refusal) return intent;
    const side = fight.collision?.sides.find(
      (other) => other.intent === intent.id && other.total === undefined,
    );
    if (!fight.collision || !side) return notNow(`No roll is due for "${intent.id}".`);
    const { kind } = fight.collision;
    return (table) => rollSide(table, fight, kind, side, { entered: command.dice, path: ['dice'] });
  },
  propose: (moment, fight) =>
    ownIntents(moment, fight).map((intent) => ({
      for: doerOf(intent),
      title: `Roll for ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
      narrow: () => ({ dice: diceFieldFor(moment.state, D20) }),
    })),
});

const tiedIn = ({ collision }: Fight): string[] =>
  collision?.places?.filter(({ length }) => length > 1).flat() ?? [];

export const breakTie = defineFightCommand({
  type: 'combat.breakTie',
  summary: 'Rule on a tie. Nothing is rolled again.',
  by: 'gm',
  group: RESOLVING,
  fields: {
    order: listOf(idField)
      .optional()
      .describe('Those that go ahead of whom they are tied with, from first to last.'),
    simultaneous: z.boolean().optional().describe('Any that are still level stay so.'),
  },
  check(_moment, fight, { order = [], simultaneous = false }) {
    const tied = tiedIn(fight);
    const stray = order.find((id) => !tied.includes(id));
    if (stray !== undefined)
      return againstRules(`"${stray}" is not tied. The tie is between ${listed(tied)}.`);
    const places = (fight.collision?.places ?? []).flatMap((place) => [
      ...[...new Set(order)].filter((id) => place.includes(id)).map((id) => [id]),
      place.filter((id) => !order.includes(id)),
    ]);
    const level = places.find(({ length }) => length > 1);
    if (level && !simultaneous)
      return againstRules(
        `${listed(level)} are still level. Put one first in order, or send simultaneous: true.`,
      );
    return doing((table) =>
      settleCollision(
        table,
        fight,
        places.filter(({ length }) => length > 0),
      ),
    );
  },
  propose: ({ state }, fight) => [
    {
      for: GM,
      title: 'Rule on the tie',
      examples: [{ order: tiedIn(fight) }],
      narrow: () => ({
        order: listOf(
          choiceField(
            intentChoices(
              state,
              tiedIn(fight).map((id) => intentOf(fight, id)),
            ),
          ),
        ).optional(),
      }),
    },
  ],
});
