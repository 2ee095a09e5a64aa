import { z } from 'zod';
import type { EventKind } from '../../../core/event.js';
import { idField, type Parsed } from '../../../core/fields.js';
import { defineFlowEvent } from '../../../core/flow.js';
import { listed, signed } from '../../../core/words.js';
import {
  calledSide,
  type CollisionKind,
  collisionKindSchema,
  type Fight,
  placesSchema,
  rolledSide,
} from '../state/flow.js';
import { defineIntentEvent } from './intent-event.js';
import { labels, quotedLabel } from './wording.js';

export const COLLISION_NAMES = { clash: 'Reaction Clash', contest: 'Active Contest' };

export const collisionCalled = defineFlowEvent('combat', {
  type: 'combat.called',
  data: { kind: collisionKindSchema, sides: z.array(z.strictObject(calledSide)), labels },
  change: (fight, { kind, sides }) => ({ ...fight, collision: { kind, sides } }),
  sentence: (data) =>
    `The GM calls ${data.kind === 'clash' ? 'a' : 'an'} ${COLLISION_NAMES[data.kind]}: ${data.sides.map(({ intent }) => quotedLabel(data.labels)(intent)).join(' against ')}.`,
});

export const sideRolled = defineIntentEvent({
  type: 'combat.rolled',
  data: rolledSide,
  around: ({ collision, ...fight }, { id }, { total }) => ({
    ...fight,
    collision: collision && {
      ...collision,
      sides: collision.sides.map((side) => (side.intent === id ? { ...side, total } : side)),
    },
  }),
  sentence: ({ who, what }, { die, modifiers, total }) =>
    `${who} rolls for ${what}: ${[die, ...modifiers.map(({ value, reason }) => `${signed(value)} ${reason}`)].join(', ')} = ${total}.`,
});

function placesText(kind: CollisionKind, places: string[][], all: Record<string, string>): string {
  const [first = '', ...rest] = places.map(
    (place) => listed(place.map(quotedLabel(all))) + (place.length > 1 ? ' together' : ''),
  );
  if (rest.length === 0) return first;
  return kind === 'clash' ? `${first} first, then ${rest.join(', then ')}` : `${first} over ${listed(rest)}`;
}

const result = {
  totals: z.record(z.string(), z.int()).describe('By intent. Those of the veiled are left out.'),
  order: z.array(idField),
  places: placesSchema,
  labels,
};

function concluded(type: string, kind: CollisionKind): EventKind<Parsed<typeof result>> {
  return defineFlowEvent('combat', {
    type,
    telling: () => 'headline',
    data: result,
    change: (fight, { places }) => ({
      ...fight,
      collision: fight.collision && { ...fight.collision, places },
    }),
    sentence: (data) =>
      data.places.some(({ length }) => length > 1)
        ? `The ${COLLISION_NAMES[kind]} has a tie, which the GM must rule on.`
        : `The ${COLLISION_NAMES[kind]} puts ${placesText(kind, data.places, data.labels)}.`,
  });
}

export const collisionConcluded = {
  clash: concluded('combat.clashed', 'clash'),
  contest: concluded('combat.contested', 'contest'),
};

function settled({ collision, ...fight }: Fight, kind: CollisionKind, places: string[][]): Fight {
  return { ...fight, collisions: [...fight.collisions, { kind, places }] };
}

export const collisionSettled = defineFlowEvent('combat', {
  type: 'combat.settled',
  telling: ({ byGm }) => (byGm ? 'beat' : 'detail'),
  data: { kind: collisionKindSchema, places: placesSchema, labels, byGm: z.boolean() },
  change: (fight, { kind, places }) => settled(fight, kind, places),
  sentence: (data) =>
    data.byGm ? `The GM rules: ${placesText(data.kind, data.places, data.labels)}.` : 'That order stands.',
});

export const intentOvercome = defineIntentEvent({
  type: 'combat.overcome',
  data: {},
  change: (intent) => ({ ...intent, overcome: true }),
  sentence: ({ who, what }) => `${who}'s ${what} is overcome.`,
});

export const collisionEvents = [
  collisionCalled,
  sideRolled,
  collisionConcluded.clash,
  collisionConcluded.contest,
  collisionSettled,
  intentOvercome,
];
