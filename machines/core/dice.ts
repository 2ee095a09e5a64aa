import { z } from 'zod';
import { defineEvent } from './event.js';
import { listOf, OFTEN } from './fields.js';
import { invalidAt, type Path } from './parse.js';
import { againstRules, firstRefusal, type Refusal, type Verdict } from './refusal.js';
import type { State } from './state.js';
import type { Table } from './table.js';
import { counted } from './words.js';

/** The open seed is shown to everyone when its session ends; the secret one to GMs only. */
export type SeedName = 'open' | 'secret';

export interface DiePlace {
  session: number;
  firstSeq: number;
  /** Counts the command's server dice from 0. */
  index: number;
}

/** The rules' only source of randomness. */
export interface Chance {
  seed(name: SeedName, session: number): string;
  seedHash(name: SeedName, session: number): string;
  /** A face from 1 to `sides`, the same whenever it is asked for. */
  die(name: SeedName, place: DiePlace, sides: number): number;
}

export const sourceSchema = z.enum(['server', 'entered']);

export interface Throw {
  dice: number[];
  source: z.output<typeof sourceSchema>;
}

export const diceField = listOf(z.int())
  .optional()
  .describe('Real dice, in a campaign that takes them.')
  .meta({ title: 'Your own dice', ...OFTEN });

/** Every game's dice and draws are logged by this one event, so that one audit covers them all. */
export const diceRolled = defineEvent({
  type: 'dice.rolled',
  telling: () => 'bookkeeping',
  data: {
    source: sourceSchema,
    seed: z.enum(['open', 'secret']).optional(),
    picks: z
      .literal('cards')
      .optional()
      .describe('Each die picks a card, and has a side for each that is left.'),
    dice: z.array(z.strictObject({ index: z.int().optional(), sides: z.int(), value: z.int() })),
  },
  sentence: ({ source, dice }) => {
    const faces = dice.map(({ sides, value }) => `${value} (d${sides})`).join(', ');
    return source === 'server' ? `The server rolls ${faces}.` : `The table enters ${faces}.`;
  },
});

export function refuseEntered(state: State, what: 'dice' | 'cards'): Verdict {
  if (state.dice === 'table') return undefined;
  return againstRules(
    `The server rolls and draws in this campaign. Leave out ${what}, or have the GM set dice to "table".`,
  );
}

function checkFaces(entered: readonly number[], sides: readonly number[], path: Path): Verdict {
  if (entered.length !== sides.length) {
    const wanted = sides.map((size) => `d${size}`).join(', ');
    return invalidAt(path, `this roll takes ${counted(sides.length, 'die', 'dice')}: ${wanted}`);
  }
  return firstRefusal(sides, (size, index) => {
    const face = entered[index] ?? 0;
    return face >= 1 && face <= size
      ? undefined
      : invalidAt([...path, index], `a d${size} shows 1 to ${size}`);
  });
}

export interface RollOptions {
  entered?: readonly number[];
  /** Where the command holds `entered`. */
  path?: Path;
  /** It is not the roll that an amendment makes again. */
  afresh?: boolean;
}

/** Takes the dice that the table rolled, or has the server roll. Nothing may be refused after it has. */
export function roll(table: Table, sides: readonly number[], options: RollOptions = {}): Throw | Refusal {
  const { entered, path = ['dice'], afresh } = options;
  if (table.fallenDice && !afresh) {
    const { dice, source } = table.fallenDice;
    return dice.length === sides.length
      ? { dice, source }
      : againstRules(
          'The dice have fallen, and this would change how many are thrown. Rewind to before the roll instead.',
        );
  }
  if (!entered) return { dice: rollOnServer(table, sides), source: 'server' };
  const refusal = refuseEntered(table.state, 'dice') ?? checkFaces(entered, sides, path);
  if (refusal) return refusal;
  const dice = sides.map((size, index) => ({ sides: size, value: entered[index] ?? 0 }));
  table.record(diceRolled, { source: 'entered', dice });
  return { dice: [...entered], source: 'entered' };
}

/** A secret roll must not use the open seed, from which anyone could later work it out. */
export function rollOnServer(table: Table, sides: readonly number[], picks?: 'cards'): number[] {
  const seed = table.audience ? 'secret' : 'open';
  const dice = sides.map((size) => {
    const place = table.nextDie();
    return { index: place.index, sides: size, value: table.chance.die(seed, place, size) };
  });
  table.record(diceRolled, { source: 'server', seed, picks, dice });
  return dice.map(({ value }) => value);
}

/** The `dice` field for one roll, or no field where the server rolls. */
export function diceFieldFor(
  state: State,
  sides: readonly number[],
  labels = sides.map((size) => `d${size}`),
): z.ZodType | undefined {
  if (state.dice === 'server') return undefined;
  const largest = Math.max(...sides);
  // Not a tuple, so that a front end that knows only `items` can still ask for them.
  const each = sides.map((maximum) => ({ type: 'integer', minimum: 1, maximum }));
  return z
    .array(z.int().min(1).max(largest))
    .length(sides.length)
    .meta(sides.some((size) => size < largest) ? { prefixItems: each } : {})
    .optional()
    .meta({ title: `Your own dice (${labels.join(', ')})`, description: 'With none, the server rolls.' });
}

/** No refusal depends on a die, so a rehearsal needs no real ones, and can give none away. */
export const REHEARSAL_DICE: Chance = { seed: () => '', seedHash: () => '', die: () => 1 };
