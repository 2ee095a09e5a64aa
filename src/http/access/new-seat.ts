import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Seat } from '../../../machines/core/seat.js';

export const grantSchema = z.object({
  id: z.string(),
  token: z
    .string()
    .describe('Only its hash is kept, so it is shown again only to a repeat with the same key.'),
});

/** Something new, and the token that opens it. */
export type Grant = z.infer<typeof grantSchema>;

/** Random, so that a new seat never comes into the secrets of one that was removed. */
export function newSeatId(role: Seat['role']): string {
  return `${role}-${randomBytes(6).toString('hex')}`;
}
