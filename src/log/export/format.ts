import { z } from 'zod';
import { LIMITS } from '../../../machines/core/limits.js';
import { audienceSchema, roleSchema } from '../../../machines/core/seat.js';
import type { DatedEvent } from '../chain.js';

export const FORMAT = 'tablelog-export';
export const FORMAT_VERSION = 1;
export const JSON_LINES = 'application/x-ndjson';

const MAX_POSTGRES_INTEGER = 2 ** 31 - 1;

const ordinal = z.int().min(1).max(MAX_POSTGRES_INTEGER);
const id = z.string().min(1).max(LIMITS.id);

function hex(bytes: number): z.ZodString {
  const digits = 2 * bytes;
  return z.string().regex(new RegExp(`^[0-9a-f]{${digits}}$`), `must be ${digits} hex digits, in lower case`);
}

export const hashSchema = hex(32);

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION, `must be the number ${FORMAT_VERSION}`),
  scope: z.object({ role: roleSchema, seat: id }),
  head: z.object({ seq: ordinal, hash: hashSchema }),
  packs: z.array(z.object({ id, version: z.int(), source: z.string() })).max(LIMITS.list),
});
export type Header = z.output<typeof headerSchema>;

export const eventLineSchema = z.strictObject({
  seq: ordinal,
  type: z.string().max(LIMITS.name),
  version: ordinal,
  session: ordinal,
  command: z.strictObject({ type: z.string().max(LIMITS.name), firstSeq: ordinal, lastSeq: ordinal }),
  seat: id,
  by: id.optional(),
  flow: id.optional(),
  flowSeq: ordinal.optional(),
  data: z.unknown(),
  characters: z.array(z.strictObject({ id, name: z.string() })).optional(),
  audience: audienceSchema.optional(),
  at: z.iso.datetime('must stay as the log has it, such as 2026-01-01T19:30:00.000Z: it is hashed as text'),
  salt: hex(16),
  hash: hashSchema,
}) satisfies z.ZodType<DatedEvent>;

export const hiddenLineSchema = z.strictObject({ seq: ordinal, digest: hashSchema });

export const erasedLineSchema = eventLineSchema.omit({ salt: true }).extend({ digest: hashSchema });
