import { z } from 'zod';
import { diceRolled } from '../core/dice.js';
import type { GameEvent } from '../core/event.js';
import { formulaRolled } from '../core/formula-throwing.js';
import { flowTransitioned } from '../core/flow.js';
import { REFUSAL_CODES, Refusal } from '../core/refusal.js';
import { maySee, type Seat } from '../core/seat.js';
import type { Position } from '../core/state.js';
import { warningsField, warningsIn } from '../core/warning.js';
import { moveChecked } from '../games/moves/rules/events.js';
import type { Decision } from './decide.js';
import { commandAccepted } from './parts.js';
import type { Rulebook } from './rulebook.js';
import { sentenceOf } from './sentence.js';

const modifiersSchema = z.array(z.object({ value: z.int(), reason: z.string() }));

const stepsSchema = z.array(
  z.object({
    type: z.string().describe("The command's type."),
    firstSeq: z.int(),
    lastSeq: z.int(),
    text: z.string(),
    secret: z.boolean().describe('Not all the table saw that sentence.'),
  }),
);

/** Only the log knows these, so the service adds them. */
const retracedSchema = z.object({
  takenBack: stepsSchema.describe('For an undo, a redo or a rewind: the steps that would go, in order.'),
  restored: stepsSchema.describe('Likewise, the steps that would count again.'),
  more: z.boolean().describe('One of those lists is too long, and has only its latest steps.'),
});
export type Retraced = z.output<typeof retracedSchema>;

export const dryRunSchema = z.union([
  z.object({ accepted: z.literal(false), code: z.enum(REFUSAL_CODES), detail: z.string() }),
  z.object({
    accepted: z.literal(true),
    rolls: z
      .array(
        z.object({ dice: z.array(z.int()).describe('The sides of each die.'), modifiers: modifiersSchema }),
      )
      .describe('What the command would roll.'),
    cost: z
      .array(z.object({ type: z.string(), data: z.unknown(), text: z.string() }))
      .describe('What would happen before the dice fall.'),
    odds: z
      .record(z.string(), z.string())
      .optional()
      .describe('The chance of each band, or of each count of successes.'),
    warnings: warningsField.optional(),
    ...retracedSchema.partial().shape,
  }),
]);
export type DryRun = z.output<typeof dryRunSchema>;

const STEPS: string[] = [flowTransitioned.type, moveChecked.type];

const resultSchema = z.object({ modifiers: modifiersSchema });

function rollsIn(
  events: readonly GameEvent[],
): { dice: number[]; modifiers: z.output<typeof modifiersSchema> }[] {
  return events.flatMap(({ type, data }, index) => {
    // What is thrown for an amount follows from dice that have not really fallen.
    const isLater =
      events[index + 1]?.type === formulaRolled.type && events.findIndex((it) => it.type === type) < index;
    if (type !== diceRolled.type || isLater) return [];
    const dice = diceRolled.data.parse(data).dice.map(({ sides }) => sides);
    return [{ dice, modifiers: resultSchema.safeParse(events[index + 1]?.data).data?.modifiers ?? [] }];
  });
}

/** Amounts are thrown as effects land. With no roll of its own to show, a command would give away how it turns out. */
const throwsOnlyAmounts = (events: readonly GameEvent[]): boolean =>
  events.every(
    ({ type }, index) =>
      type !== diceRolled.type || (index > 0 && events[index + 1]?.type === formulaRolled.type),
  );

/**
 * What a seat may learn of a command that was decided with rehearsal dice. It stops at the dice:
 * what would follow them, or follow a choice, may rest on what the GM has not shown.
 */
export function dryRunOf(
  rules: Rulebook,
  { state }: Position,
  seat: Seat,
  verdict: Decision | Refusal,
): DryRun {
  if (verdict instanceof Refusal) return { accepted: false, code: verdict.code, detail: verdict.detail };
  const [accepted, ...all] = verdict.events;
  const seen = all.filter(({ audience }) => maySee(seat, audience));
  const events = seat.role !== 'gm' && throwsOnlyAmounts(seen) ? [] : seen;
  const beforeDice = events.slice(
    0,
    Math.max(
      0,
      events.findIndex(({ type }) => type === diceRolled.type),
    ),
  );
  const warnings = warningsIn(seen);
  const command = commandAccepted.data.parse(accepted?.data);
  return {
    accepted: true,
    rolls: rollsIn(events),
    // A command may take several steps to get to its roll. What they tell is no part of the roll's cost.
    cost: beforeDice
      .slice(beforeDice.findLastIndex(({ type }) => STEPS.includes(type)) + 1)
      .map((event) => ({ type: event.type, data: event.data, text: sentenceOf(event) })),
    odds: rules.commands.get(command.type)?.odds?.({ rules, state }, command),
    ...(warnings.length > 0 && { warnings }),
  };
}
