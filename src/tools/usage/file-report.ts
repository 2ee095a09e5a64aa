import type { DiagramFormat, View } from '../../../machines/analysis/diagram/schema.js';
import { overlayOf } from '../../../machines/analysis/usage/overlay.js';
import { playsOf, usageOf } from '../../../machines/analysis/usage/report.js';
import { invalid, Refusal } from '../../../machines/core/refusal.js';
import { draw } from '../design/drawing.js';
import { bytesOfFile } from '../../log/export/export-file.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { escapeControls } from '../../platform/text/escape-controls.js';
import { tallyExport } from './export-usage.js';
import { playsText, usageText } from '../reports/usage-text.js';

export type UsageFormat = 'table' | DiagramFormat;

export interface UsageAsked {
  machine?: string;
  session?: number;
  format: UsageFormat;
  view?: View;
}

const printable = (lines: readonly string[]): string =>
  lines.map((line) => `${escapeControls(line)}\n`).join('');

function written<Data>(format: 'table' | 'json', data: Data, asTable: (data: Data) => string[]): string {
  return printable(format === 'json' ? JSON.stringify(data, undefined, 2).split('\n') : asTable(data));
}

/** All that `tablelog usage` prints. A file that is unreadable, or no export, throws its fault. */
export async function reportOnFile(
  file: string,
  { machine, session, format, view }: UsageAsked,
  onProgress?: (done: number, total: number) => void,
): Promise<string | Refusal> {
  const tally = await tallyExport(builtInRules(), () => bytesOfFile(file), session, onProgress);
  if (tally instanceof Refusal) return tally;
  const isData = format === 'table' || format === 'json';
  if (machine === undefined)
    return isData ? written(format, playsOf(tally), playsText) : invalid('Name the machine to draw.');

  const usage = usageOf(tally, machine);
  if (usage instanceof Refusal) return usage;
  if (isData) return written(format, usage, usageText);
  const drawing = await draw(tally.reading, { machine, format, view, play: overlayOf(usage) });
  return drawing instanceof Refusal ? drawing : printable(drawing.text.trimEnd().split('\n'));
}
