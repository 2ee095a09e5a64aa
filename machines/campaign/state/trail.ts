import { z } from 'zod';
import { diceRolled } from '../../core/dice.js';
import { type EventKind, type GameEvent, sentenceBy } from '../../core/event.js';
import { maySee, type Seat } from '../../core/seat.js';
import { commandWarned } from '../../core/warning.js';
import { shortened } from '../../core/words.js';

export const NOTE = 'note.add';
export const ERASE = 'history.erase';
export const RESTORED = 'history.restored';
export const REWOUND = 'history.rewound';

/** These move along the trail, and add no step to it. */
export const RETRACING = ['history.rewind', 'history.undo', 'history.redo'];

/** With a verb and its quotes, it fits a chat button. */
const LONGEST_TEXT = 70;

const wordsSchema = z.strictObject({
  text: z.string().optional().describe("A note's words are not kept, since they may be erased."),
  leads: z.boolean().describe('It is the headline, so no later event gives a better one.'),
});
type Words = z.output<typeof wordsSchema>;

const stepSchema = z.strictObject({
  before: z.int().describe('The seq that it followed.'),
  type: z.string(),
  seat: z.string(),
  rolled: z.boolean(),
  toSender: wordsSchema.optional(),
  toTable: wordsSchema.optional(),
});

/** A command that did something that a rewind takes back. */
export type PlayStep = z.output<typeof stepSchema>;

/** One step each way. The state at either end names the next, so this does not grow with the campaign. */
export const trailSchema = z.strictObject({
  undo: stepSchema.optional().describe('The last step of play that still counts.'),
  redo: z
    .strictObject({
      to: z.int().describe('The seq that the undo or the rewind followed.'),
      seat: z.string().describe('The seat that went back.'),
      step: stepSchema.describe('The last step that was taken back.'),
      several: z.boolean(),
    })
    .optional(),
});

/** Release 0.1.0 stored no trail with a rewind. After one, only the state at `behind` knows the last step. */
export const foldedTrailSchema = trailSchema.extend({ behind: z.int().optional() });
export type Trail = z.output<typeof foldedTrailSchema>;

export interface Jump {
  from: number;
  to: number;
  seat: string;
}

function wayBack({ undo }: Trail, { from, to, seat }: Jump): Trail['redo'] {
  return undo && to <= undo.before ? { to: from, seat, step: undo, several: to < undo.before } : undefined;
}

/** A jump back leaves a way to redo it. A jump forwards finds the way on that was there then. */
export function trailAfterJump(now: Trail, then: Trail, jump: Jump): Trail {
  const ahead = (then.undo?.before ?? 0) - (now.undo?.before ?? 0);
  return { undo: then.undo, redo: ahead < 0 ? wayBack(now, jump) : (ahead > 0 ? then : now).redo };
}

const restoredSchema = z.object({ trail: trailSchema.optional() });
const rewoundSchema = z.object({ to: z.int(), what: z.string().optional() });

function retraced(trail: Trail, { type, data, command, seat }: GameEvent): Trail {
  if (type === RESTORED) return restoredSchema.parse(data).trail ?? trail;
  if (type !== REWOUND) return trail;
  // The rewinds that do not say where they went are those that have no trail.
  const { to, what } = rewoundSchema.parse(data);
  if (what !== undefined) return trail;
  if (to === trail.redo?.to) return { undo: trail.redo.step };
  return { behind: to, redo: wayBack(trail, { from: command.firstSeq - 1, to, seat }) };
}

function stepAfter(step: PlayStep, event: GameEvent, kind: EventKind, sender: Seat): PlayStep {
  if (event.type === diceRolled.type) return { ...step, rolled: true };
  const telling = kind.telling?.(event.data);
  if (telling === 'bookkeeping') return step;

  // An amendment is known by what it is, and not by the roll that it tells again.
  const leads = telling === 'headline' || event.type === REWOUND;
  const betters = (words?: Words): boolean => !words || (leads && !words.leads);
  const toSender = betters(step.toSender) && maySee(sender, event.audience);
  const toTable = betters(step.toTable) && !event.audience;
  if (!toSender && !toTable) return step;

  const sentence = step.type === NOTE ? undefined : sentenceBy(kind, event);
  const words = { text: sentence && shortened(sentence.replace(/\.$/, ''), LONGEST_TEXT), leads };
  return { ...step, toSender: toSender ? words : step.toSender, toTable: toTable ? words : step.toTable };
}

/** Takes each event of a command but its first. A new step leaves nothing to redo. */
export function trailAfter(trail: Trail, event: GameEvent, kind: EventKind, sender: Seat): Trail {
  const { type, firstSeq } = event.command;
  if (RETRACING.includes(type)) return retraced(trail, event);
  if (firstSeq === 1 || kind.stands || event.type === commandWarned.type) return trail;
  const before = firstSeq - 1;
  const step = trail.undo?.before === before ? trail.undo : { before, type, seat: event.seat, rolled: false };
  const undo = stepAfter(step, event, kind, sender);
  return undo === trail.undo ? trail : { undo };
}
