import { z } from 'zod';
import { diceRolled } from '../core/dice.js';
import type { GameEvent } from '../core/event.js';
import { REFUSAL_CODES, Refusal } from '../core/refusal.js';
import { maySee, type Seat } from '../core/seat.js';
import type { Position } from '../core/state.js';
import type { Decision } from './decide.js';
import { commandAccepted } from './parts.js';
import type { Rulebook } from './rulebook.js';
import { sentenceOf } from './sentence.js';

const modifiersSchema = z.array(z.object({ value: z.int(), reason: z.string() }));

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
  }),
]);
export type DryRun = z.output<typeof dryRunSchema>;

const resultSchema = z.object({ modifiers: modifiersSchema });

function rollsIn(
  events: readonly GameEvent[],
): { dice: number[]; modifiers: z.output<typeof modifiersSchema> }[] {
  return events.flatMap(({ type, data }, index) => {
    if (type !== diceRolled.type) return [];
    const dice = diceRolled.data.parse(data).dice.map(({ sides }) => sides);
    return [{ dice, modifiers: resultSchema.safeParse(events[index + 1]?.data).data?.modifiers ?? [] }];
  });
}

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
  const [accepted, ...events] = verdict.events;
  const isSeen = ({ audience }: GameEvent): boolean => maySee(seat, audience);
  const beforeDice = events.slice(
    0,
    Math.max(
      0,
      events.findIndex(({ type }) => type === diceRolled.type),
    ),
  );
  const command = commandAccepted.data.parse(accepted?.data);
  return {
    accepted: true,
    rolls: rollsIn(events.filter(isSeen)),
    cost: beforeDice
      .filter(isSeen)
      .map((event) => ({ type: event.type, data: event.data, text: sentenceOf(event) })),
    odds: rules.commands.get(command.type)?.odds?.({ rules, state }, command),
  };
}
