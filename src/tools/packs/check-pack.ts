import type { Design } from '../../../machines/analysis/design.js';
import { reviewPack } from '../../../machines/campaign/commands/packs.js';
import { pathText } from '../../../machines/core/parse.js';
import { isList, isRecord } from '../../../machines/core/records.js';
import type { PinnedPack } from '../../../machines/core/state.js';
import { capitalised, stopped } from '../../../machines/core/words.js';
import { type Fault, isError } from '../../../machines/games/moves/pack/fault.js';
import { PACK_LIMITS } from '../../../machines/games/moves/pack/limits.js';
import { SIZE_OF_VALUE } from '../yaml/yaml-bounds.js';
import type { Explained } from '../yaml/yaml-faults.js';
import { parseYaml, type Span, YamlFault, type YamlFile } from '../yaml/yaml-file.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { type Finding, inTextOrder, type Landmarks, START } from './finding.js';

export { type Finding, findingSchema } from './finding.js';
export { packJsonSchema } from './pack-json-schema.js';

export interface CheckedPack {
  /** In the order of the text. */
  findings: Finding[];
  /** The pack as `pack.install` takes it. It and `pin` are there only if no finding is an error. */
  source?: Record<string, unknown>;
  pin?: PinnedPack;
  /** Where its version and its ids are written, by path, for what is said of them later. */
  landmarks?: Landmarks;
}

const MOST_FINDINGS = 100;

/** The most that a pack within its limits measures; YAML counts a key as a value too. */
export const MAX_SIZE = PACK_LIMITS.characters + 2 * PACK_LIMITS.values * SIZE_OF_VALUE;

function ofTheText(severity: Finding['severity'], { message, fix, tooBig }: Explained, span: Span): Finding {
  return { severity, code: tooBig ? 'too-big' : 'yaml', message, fix, path: '', ...span };
}

const unreadable = (explained: Explained, span: Span): CheckedPack => ({
  findings: [ofTheText('error', explained, span)],
});

function findingsOf(faults: readonly Fault[], { spanOf, doubts }: YamlFile): Finding[] {
  const findings = new Map<string, Finding>();
  for (const { severity, code, message, fix, path, within } of faults.toSorted(
    (a, b) => +isError(b) - +isError(a),
  )) {
    if (findings.size === MOST_FINDINGS) break;
    const span = spanOf(path, within);
    // What an alias repeats is written, and mended, once.
    const key = `${span.line}:${span.column} ${message}`;
    const told = stopped(capitalised(message));
    if (!findings.has(key))
      findings.set(key, { severity, code, message: told, fix, path: pathText(path), ...span });
  }
  const doubted = doubts.map(({ explained, span }) => ofTheText('warning', explained, span));
  return inTextOrder([...findings.values(), ...doubted].slice(0, MOST_FINDINGS));
}

function landmarksOf({ moves }: Record<string, unknown>, { spanOf }: YamlFile): Landmarks {
  const ofMoves = isList(moves) ? moves.map((_move, index) => ['moves', index, 'id']) : [];
  return new Map([['id'], ['version'], ...ofMoves].map((path) => [pathText(path), spanOf(path)]));
}

/** Lints the YAML or JSON text of a pack that is to go on top of a design's packs. */
export function checkPack(text: string, design: Design): CheckedPack {
  if (Buffer.byteLength(text) > PACK_LIMITS.bytes) {
    const message = `A pack's file holds at most ${PACK_LIMITS.bytes / 1024} KB.`;
    return unreadable({ message, fix: 'Split it into two packs.', tooBig: true }, START);
  }
  try {
    const file = parseYaml('pack', text, MAX_SIZE);
    const source = file.value ?? {};
    const { faults, pin } = reviewPack(builtInRules(), source, design.packs);
    const findings = findingsOf(faults, file);
    if (!pin || !isRecord(source)) return { findings };
    return { findings, source, pin, landmarks: landmarksOf(source, file) };
  } catch (error) {
    if (error instanceof YamlFault) return unreadable(error.explained, error.span);
    throw error;
  }
}
