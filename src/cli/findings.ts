import type { Finding } from '../packs/finding.js';
import { harmless } from '../scenario/harmless.js';

/** Its first line has the form that editors and CI jump to. */
export function findingText(file: string, { line, column, severity, message, code, fix }: Finding): string {
  return [`${file}:${line}:${column}: ${severity}: ${message} [${code}]`, `  ${fix}`]
    .map(harmless)
    .join('\n');
}
