import { z } from 'zod';
import { clockTicked } from '../../common/clock-events.js';
import { diceRolled, sourceSchema } from '../../core/dice.js';
import type { GameEvent } from '../../core/event.js';
import { moveAmended } from '../../games/moves/rules/events.js';

export const openingSchema = z
  .looseObject({})
  .describe('The combat.act that opened the move and rolled it at once.');

export const tickedSchema = z
  .record(z.string(), z.int())
  .describe('For each clock that the move has ticked, how full it was before.');
export type Ticked = z.output<typeof tickedSchema>;

/** A move's roll that nothing else depends on yet. */
export const rollSchema = z.strictObject({
  flow: z.string(),
  before: z.int().describe('The seq that the roll followed.'),
  character: z.string(),
  deed: z.string(),
  dice: z.array(z.int()),
  source: sourceSchema,
  pooled: z.literal(true).optional(),
  amountDice: z
    .record(z.string(), z.array(z.int()))
    .optional()
    .describe('What the table has typed for its amounts.'),
  seen: z.boolean().describe('The table has seen something of it, or of what came of it.'),
  opening: openingSchema.optional(),
  amended: moveAmended.data.optional().describe('What the GM has changed about it since.'),
  ticked: tickedSchema.optional(),
});
export type Roll = z.output<typeof rollSchema>;

const ASIDES =
  /^(note\.add|dice\.roll|history\.erase|character\.(propose|withdraw|decline))$|^(seat|clock)\./;

/** A command that reads no sheet or flow that a roll could have changed. An amendment leaves it standing. */
export const isAside = ({ command }: Pick<GameEvent, 'command'>): boolean => ASIDES.test(command.type);

const inFlowSchema = z.object({ flow: z.string() });
const onClockSchema = z.object({ clock: z.string() });

/** Whether the roll can still be amended after the command that this event opens. */
export function outlasts(roll: Roll, accepted: GameEvent): boolean {
  const { type } = accepted.command;
  if (isAside(accepted)) return true;
  return (
    type !== 'move.declare' &&
    type.startsWith('move.') &&
    inFlowSchema.safeParse(accepted.data).data?.flow === roll.flow
  );
}

export function tickedAfter(ticked: Ticked | undefined, { type, data }: GameEvent): Ticked | undefined {
  if (type !== clockTicked.type) return ticked;
  const { clock, by, filled } = clockTicked.data.parse(data);
  return { [clock]: filled - by, ...ticked };
}

/** Takes each event of a command that the roll outlasts, but its first. */
export function rollAfter(roll: Roll, event: GameEvent): Roll | undefined {
  if (isAside(event)) {
    // To change a clock that the move has ticked is to build on its result.
    const clock = roll.ticked && onClockSchema.safeParse(event.data).data?.clock;
    return clock !== undefined && Object.hasOwn(roll.ticked ?? {}, clock) ? undefined : roll;
  }
  if (event.type === moveAmended.type) return { ...roll, amended: moveAmended.data.parse(event.data) };
  const ticked = tickedAfter(roll.ticked, event);
  const seen = roll.seen || !event.audience;
  return ticked === roll.ticked && seen === roll.seen ? roll : { ...roll, ticked, seen };
}

/** Real dice that the move has thrown since its roll serve an amendment too, which then types nothing new. */
export function withTypedAmounts(roll: Roll, { data, flow, command }: GameEvent): Roll {
  const { source, dice } = diceRolled.data.parse(data);
  if (source !== 'entered' || flow !== roll.flow || command.type === 'move.amend') return roll;
  const amountDice = { ...roll.amountDice };
  for (const { sides, value } of dice) amountDice[`d${sides}`] = [...(amountDice[`d${sides}`] ?? []), value];
  return { ...roll, amountDice };
}
