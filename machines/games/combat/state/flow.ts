import { z } from 'zod';
import { raisedSchema } from '../../../common/defence.js';
import { plannedSchema } from '../../../common/hosting.js';
import { sourceSchema } from '../../../core/dice.js';
import { effectSchema } from '../../../core/effect.js';
import { idField } from '../../../core/fields.js';
import { commonFlow } from '../../../core/flow.js';

export const TRACKS = ['fast', 'measured', 'heavy'] as const;
export const trackSchema = z.enum(TRACKS);
export type Track = z.output<typeof trackSchema>;

const ids = z.array(idField);
const effects = z.array(effectSchema);

export const scopeSchema = z.enum(['self', 'touch', 'single', 'multiple', 'area']);
export const outcomeSchema = z.enum(['done', 'failed', 'cancelled', 'dropped', 'continued']);
export type Outcome = z.output<typeof outcomeSchema>;

/** What its owner says of an intent. */
export const declared = {
  text: z.string(),
  movement: z.string().optional(),
  notedReaction: z.string().optional(),
  byGm: z.boolean().describe('The GM declared it, so nobody has to commit.'),
  commit: z
    .boolean()
    .optional()
    .describe('Its owner agrees beforehand, if the GM adds no cost, strain or stakes.'),
};

/** What it refers to, any of which may be hidden. */
export const aimed = {
  targets: ids,
  after: ids.describe('The intents that it depends on.'),
  against: idField.optional().describe('The intent that it answers.'),
};

/** What the GM and its owner agree on. */
export const assessed = {
  complexity: z.int(),
  track: trackSchema.optional().describe('A reaction has none.'),
  overridden: z.string().optional().describe('Why the track is not the one that its Complexity gives.'),
  strain: z.int().optional(),
  cost: effects.optional(),
  stakes: z.string().optional(),
  rounds: z.int().optional().describe('For channelled work, the rounds left, counting this one.'),
  lasts: z
    .strictObject({ name: z.string(), upkeep: effects.optional(), rounds: z.int().optional() })
    .optional()
    .describe('The ongoing effect that it leaves.'),
  ruling: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The stability ruling for a move that resolves it.'),
};

/** What it does to its targets, which only GMs see. */
export const armed = { effects: effects.optional(), eachRound: effects.optional() };

export const reacting = {
  trigger: z.string(),
  scope: scopeSchema,
  complexity: z.int(),
  atOnce: z
    .literal(true)
    .optional()
    .describe('It is a defence that was simply declared, and needed no leave.'),
};

const intentSchema = z.strictObject({
  id: idField,
  seq: z.int().describe('When it was declared.'),
  character: idField,
  members: ids.optional().describe('For a group, all who act on it.'),
  secret: z.boolean(),
  status: z.enum(['declared', 'assessed', 'committed', 'begun', 'impossible', 'resolved']),
  ...declared,
  ...aimed,
  ...assessed,
  complexity: z.int().optional(),
  ...armed,
  reaction: z.strictObject(reacting).optional(),
  tooLate: ids.optional().describe('A warning: those of its dependencies that come in a later track.'),
  rank: z.int().optional().describe("Its place in its side's order."),
  revisit: z.boolean().optional().describe('Channelled work whose owner was hit waits for the GM.'),
  lastBlow: z.literal(true).optional().describe('A simultaneous blow felled its owner, and it still lands.'),
  overcome: z.boolean().optional().describe('It lost an Active Contest.'),
  move: idField.optional().describe('The flow of the move that is resolving it.'),
  planned: plannedSchema.optional().describe('The move that is to resolve it.'),
  defences: z.array(raisedSchema).optional(),
  absent: ids.optional().describe('Those whom it would hit, but who have left the fight.'),
  outcome: outcomeSchema.optional(),
});
export type Intent = z.output<typeof intentSchema>;

export const collisionKindSchema = z.enum(['clash', 'contest']);
export type CollisionKind = z.output<typeof collisionKindSchema>;

export const calledSide = {
  intent: idField,
  attribute: z.string(),
  trained: z.boolean(),
  modifier: z.int().optional(),
};
export const rolledSide = {
  die: z.int(),
  modifiers: z.array(z.strictObject({ value: z.int(), reason: z.string() })),
  total: z.int(),
  source: sourceSchema,
};

const sideSchema = z.strictObject({ ...calledSide, total: z.int().optional() });
export type Side = z.output<typeof sideSchema>;

export const placesSchema = z
  .array(ids)
  .describe('The intents from first to last; those that share a place are level.');

export const ongoingSchema = z.strictObject({
  id: idField,
  name: z.string(),
  character: idField.optional().describe('Who keeps it up.'),
  secret: z.boolean(),
  targets: ids,
  absent: ids.optional().describe('Targets who have left the fight. It lands on them again if they return.'),
  effects: effects.optional(),
  upkeep: effects.optional(),
  rounds: z.int().optional().describe('How many more times it applies; absent for no end.'),
  settledIn: z.int().optional().describe('The last round in which it applied.'),
});
export type Ongoing = z.output<typeof ongoingSchema>;

const combatantSchema = z.strictObject({
  reactionSlots: z.int(),
  passed: z.boolean(),
  late: z.boolean().optional().describe("Joined after this round's Council."),
  perceived: z.string().optional().describe('What the others can tell of a secret intent.'),
});
export type Combatant = z.output<typeof combatantSchema>;

export const guardSchema = raisedSchema.required({ id: true });
export type Guard = z.output<typeof guardSchema>;

export const fightSchema = z.strictObject({
  ...commonFlow,
  kind: z.literal('combat'),
  name: z.string().optional(),
  round: z.int(),
  track: trackSchema.optional(),
  combatants: z.record(z.string(), combatantSchema),
  departed: z.record(z.string(), combatantSchema).describe('Who left this round, in case they come back.'),
  intents: z.record(z.string(), intentSchema),
  lastRound: z.record(z.string(), intentSchema).describe('The intents that can be repeated.'),
  stack: ids.describe('What is under way. Each entry pauses those before it.'),
  collision: z
    .strictObject({ kind: collisionKindSchema, sides: z.array(sideSchema), places: placesSchema.optional() })
    .optional()
    .describe('A clash or contest that waits for dice or, once it has places, for a tie to be ruled on.'),
  collisions: z.array(z.strictObject({ kind: collisionKindSchema, places: placesSchema })),
  ongoing: z.record(z.string(), ongoingSchema),
  guards: z
    .array(guardSchema)
    .optional()
    .describe('Defences that wait for the next attack. Only GMs see them.'),
  autoAdvance: z.boolean().optional().describe('For this round, a track closes once nothing is left in it.'),
});
export type Fight = z.output<typeof fightSchema>;

declare module '../../../core/flow.js' {
  interface Flows {
    combat: Fight;
  }
}
