import type { Finding } from '../tools/packs/finding.js';
import { escapeControls } from '../platform/text/escape-controls.js';

/** Its first line has the form that editors and CI jump to. */
export function findingText(file: string, { line, column, severity, message, code, fix }: Finding): string {
  return [`${file}:${line}:${column}: ${severity}: ${message} [${code}]`, `  ${fix}`]
    .map(escapeControls)
    .join('\n');
}
