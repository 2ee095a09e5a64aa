import { z } from 'zod';
import { FAULT_CODES } from '../../machines/move/pack/fault.js';

export const findingSchema = z.strictObject({
  severity: z.enum(['error', 'warning']).describe('A pack with an error cannot be installed.'),
  code: z.enum(FAULT_CODES),
  message: z.string(),
  fix: z.string(),
  path: z.string().describe('Such as `moves[0].outcomes.mixed`; empty for the whole pack.'),
  line: z.int().min(1),
  column: z.int().min(1).describe('In UTF-16 code units, from 1.'),
  endLine: z.int().min(1),
  endColumn: z.int().min(1).describe('Just past the last character.'),
});

/** A fault of a pack, at its place in the text. */
export type Finding = z.output<typeof findingSchema>;
