import { z } from 'zod';
import { idField, nameField } from './fields.js';

export const roleSchema = z.enum(['gm', 'player', 'spectator']);

export const seatSchema = z.strictObject({
  id: z.string(),
  name: nameField,
  role: roleSchema,
  characters: z.array(idField),
});
export type Seat = z.output<typeof seatSchema>;

/** Stands for the GM wherever a character's id could, so no character may have it. */
export const GM = 'gm';

/** Who may see a secret besides the GMs: these seats, and the seats that hold these characters. */
export const audienceSchema = z.strictObject({
  seats: z.array(z.string()).optional(),
  characters: z.array(z.string()).optional(),
});
export type Audience = z.output<typeof audienceSchema>;

export const GMS_ONLY: Audience = {};

/** The one test of secrecy. Without an audience, a thing is public. */
export function maySee(seat: Seat, audience: Audience | undefined): boolean {
  if (!audience || seat.role === 'gm') return true;
  if (audience.seats?.includes(seat.id)) return true;
  return audience.characters?.some((character) => seat.characters.includes(character)) ?? false;
}

/** An audience that is no wider than either. */
export function narrowed(a: Audience | undefined, b: Audience | undefined): Audience | undefined {
  if (!a || !b) return a ?? b;
  const seats = a.seats?.filter((seat) => b.seats?.includes(seat)) ?? [];
  const characters = a.characters?.filter((character) => b.characters?.includes(character)) ?? [];
  return { ...(seats.length > 0 && { seats }), ...(characters.length > 0 && { characters }) };
}

export function actsFor(seat: Seat, character: string): boolean {
  return seat.role === 'gm' || (seat.role === 'player' && seat.characters.includes(character));
}

/** Sees what the whole table does, and nothing more. */
export const ONLOOKER: Seat = { id: '', name: 'Anyone', role: 'spectator', characters: [] };

/** For trying something out on a scratch table. */
export const STAND_IN_GM: Seat = { id: GM, name: 'GM', role: 'gm', characters: [] };
