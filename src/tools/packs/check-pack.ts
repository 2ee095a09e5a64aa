import type { Design } from '../../machines/analysis/design.js';
import { reviewPack } from '../../machines/campaign/packs.js';
import { pathText } from '../../machines/core/parse.js';
import { isRecord } from '../../machines/core/records.js';
import type { PinnedPack } from '../../machines/core/state.js';
import { capitalised, stopped } from '../../machines/core/words.js';
import { type Fault, isError } from '../../machines/move/pack/fault.js';
import { PACK_LIMITS } from '../../machines/move/pack/limits.js';
import { SIZE_OF_VALUE } from '../scenario/yaml-bounds.js';
import type { Explained } from '../scenario/yaml-faults.js';
import { parseYaml, type Span, YamlFault, type YamlFile } from '../scenario/yaml-file.js';
import { builtInRules } from './built-in-rules.js';
import type { Finding } from './finding.js';

export { type Finding, findingSchema } from './finding.js';
export { packJsonSchema } from './pack-json-schema.js';

export interface CheckedPack {
  /** In the order of the text. */
  findings: Finding[];
  /** The pack as `pack.install` takes it. It and `pin` are there only if no finding is an error. */
  source?: Record<string, unknown>;
  pin?: PinnedPack;
}

const MOST_FINDINGS = 100;

/** The most that a pack within its limits measures; YAML counts a key as a value too. */
const MAX_SIZE = PACK_LIMITS.characters + 2 * PACK_LIMITS.values * SIZE_OF_VALUE;

const START: Span = { line: 1, column: 1, endLine: 1, endColumn: 2 };

function unreadable({ message, fix, tooBig }: Explained, span: Span): CheckedPack {
  const code = tooBig ? 'too-big' : 'yaml';
  return { findings: [{ severity: 'error', code, message, fix, path: '', ...span }] };
}

function findingsOf(faults: readonly Fault[], { spanOf }: YamlFile): Finding[] {
  const findings = new Map<string, Finding>();
  for (const { severity, code, message, fix, path } of faults.toSorted((a, b) => +isError(b) - +isError(a))) {
    if (findings.size === MOST_FINDINGS) break;
    const span = spanOf(path);
    // What an alias repeats is written, and mended, once.
    const key = `${span.line}:${span.column} ${message}`;
    const told = stopped(capitalised(message));
    if (!findings.has(key))
      findings.set(key, { severity, code, message: told, fix, path: pathText(path), ...span });
  }
  return [...findings.values()].sort((a, b) => a.line - b.line || a.column - b.column);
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
    return { findings: findingsOf(faults, file), ...(pin && isRecord(source) && { source, pin }) };
  } catch (error) {
    if (error instanceof YamlFault) return unreadable(error.explained, error.span);
    throw error;
  }
}
