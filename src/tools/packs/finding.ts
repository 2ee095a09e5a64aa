import { z } from 'zod';
import type { Warning } from '../../../machines/core/warning.js';
import { DISPLACEMENTS } from '../../../machines/games/moves/pack/displaced.js';
import { FAULT_CODES } from '../../../machines/games/moves/pack/fault.js';
import type { Span } from '../yaml/yaml-file.js';

export const findingSchema = z.strictObject({
  severity: z.enum(['error', 'warning']).describe('A pack with an error cannot be installed.'),
  code: z.enum([...FAULT_CODES, ...DISPLACEMENTS.keys()]),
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

export type Landmarks = ReadonlyMap<string, Span>;

export const START: Span = { line: 1, column: 1, endLine: 1, endColumn: 2 };

export const inTextOrder = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => a.line - b.line || a.column - b.column);

/** A pack's findings, with the warnings of `pack.install` about moves that it leaves unplayed. */
export function withDisplaced(
  findings: readonly Finding[],
  warnings: readonly Warning[],
  landmarks: Landmarks = new Map(),
): Finding[] {
  const displaced = warnings.flatMap(({ code: given, message, path: field = '' }): Finding[] => {
    const path = field.replace(/^pack\.?/, '');
    const span = landmarks.get(path) ?? START;
    return [...DISPLACEMENTS]
      .filter(([code]) => code === given)
      .map(([code, fix]) => ({ severity: 'warning', code, message, fix, path, ...span }));
  });
  return inTextOrder([...findings, ...displaced]);
}
