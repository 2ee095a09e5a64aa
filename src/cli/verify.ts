import { Command, InvalidArgumentError } from 'commander';
import { ExportFault } from '../log/export/export-fault.js';
import { bytesOfFile } from '../log/export/export-file.js';
import { EXIT, reportFailure } from './failure.js';
import { Progress } from './progress.js';

interface VerifyOptions {
  head?: string;
  json?: boolean;
}

const EXIT_CODES = `
It needs no server. Exits with 0 when all that can be checked holds, 1 at the
first thing that does not, and 2 when the file can't be opened.`;

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check an export's hash chain, and recompute its dice")
    .argument('<file>', "any seat's export, or - for standard input")
    .option('--head <hash>', 'a hash noted earlier, which the chain must pass through', hash)
    .option('--json', 'print the findings, or the fault, as JSON')
    .addHelpText('after', EXIT_CODES)
    .action(verify);
}

async function verify(file: string, { head, json }: VerifyOptions): Promise<void> {
  const { readExport } = await import('../log/export/read-export.js');
  const { audit } = await import('../log/audit/audit.js');
  const { linesOfFindings } = await import('../log/audit/verdict.js');
  const progress = new Progress('Verifying', 'events');
  try {
    const log = await readExport(bytesOfFile(file));
    const onProgress = (seq: number): void => progress.at(seq, log.header.head.seq);
    const findings = await audit(log, { noted: head, onProgress }).finally(() => progress.end());
    console.log(json ? JSON.stringify({ ok: true, ...findings }) : linesOfFindings(findings).join('\n'));
  } catch (error) {
    if (json && error instanceof ExportFault) reportAsJson(error);
    else reportFailure(error);
  }
}

function reportAsJson({ line, seq, reason }: ExportFault): void {
  console.log(JSON.stringify({ ok: false, fault: { line, seq, reason } }));
  process.exitCode = EXIT.refused;
}

function hash(text: string): string {
  if (/^[0-9a-f]{64}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError("Give an event's whole hash: 64 hex digits.");
}
