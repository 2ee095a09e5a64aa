import type { ErrorCode, YAMLError } from 'yaml';
import { shortened } from '../../../machines/core/words.js';

/** What is wrong and how to mend it, a sentence each. */
export interface Explained {
  message: string;
  fix: string;
  tooBig?: boolean;
}

export const explained = (message: string, fix: string): Explained => ({ message, fix });

export const TOO_DEEP: Explained = {
  message: 'This is nested too deeply.',
  fix: 'Flatten it.',
  tooBig: true,
};

const plainerFaults = new Map<ErrorCode, Explained>([
  ['MULTIPLE_DOCS', explained('A second document starts here.', 'Give it its own file.')],
  ['RESOURCE_EXHAUSTION', TOO_DEEP],
]);

/** What pasting leaves behind. The parser trips on these, but blames something else. */
const leftovers: [RegExp, Explained][] = [
  [/^\s*```/, explained('This is a Markdown fence.', 'Remove it, and the one that closes it.')],
  [/^\s*\/[/*]/, explained('A comment starts with #.', 'Write it so, or remove it.')],
  [
    /(^ *|[:-])\u00A0/,
    explained('This line has a no-break space, as text from a web page often does.', 'Type a plain one.'),
  ],
];

const fixes = new Map<ErrorCode, string>([
  ['TAB_AS_INDENT', 'Indent with spaces.'],
  ['BLOCK_AS_IMPLICIT_KEY', 'Quote a text that holds a colon, and line each key up with its neighbours.'],
  ['BAD_INDENT', 'Line it up with its neighbours, and close any bracket that is open above.'],
  ['BAD_DQ_ESCAPE', 'Double the backslash.'],
  ['TAG_RESOLVE_FAILED', 'Remove the tag, or quote a text that starts with "!".'],
]);
const GENERAL_FIX = 'Check the indentation, quotes, commas and brackets here and just above.';

/** The parser's error in a writer's words, given the line that it points at. */
export function explainFault({ code, message }: YAMLError, line: string): Explained {
  return (
    plainerFaults.get(code) ??
    leftovers.find(([sign]) => sign.test(line))?.[1] ??
    explained(`This is not valid YAML: ${shortened(message, 200)}.`, fixes.get(code) ?? GENERAL_FIX)
  );
}
