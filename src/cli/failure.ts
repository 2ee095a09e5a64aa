import { ExportFault } from '../log/export/export-fault.js';
import { FileFault } from '../platform/text/file-fault.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { NotServed } from '../tools/transfer/not-served.js';

export const EXIT = { refused: 1, cannotTry: 2 };

export const EXIT_CODES = `
Exits with 0 when done, 1 when the file or the request is refused, and 2 when
a file or the server can't be reached.`;

/** Says in one line why a command failed, and sets the exit code. A bug is thrown on. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof ExportFault || error instanceof FileFault || error instanceof NotServed))
    throw error;
  console.error(escapeControls(`tablelog: ${error.message}`));
  const refused = error instanceof ExportFault || (error instanceof NotServed && error.refused);
  process.exitCode = refused ? EXIT.refused : EXIT.cannotTry;
}
