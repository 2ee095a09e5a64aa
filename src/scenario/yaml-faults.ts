import type { YAMLError } from 'yaml';

const plainerFaults = new Map([
  ['MULTIPLE_DOCS', 'A second document starts here. Give it its own file.'],
  ['DUPLICATE_KEY', 'This key is given twice. Keep one.'],
  ['RESOURCE_EXHAUSTION', 'This is nested too deeply.'],
]);

/** What pasting leaves behind. The parser trips on these, but blames something else. */
const leftovers: [RegExp, string][] = [
  [/^\s*```/, 'This is a Markdown fence. Remove it, and the one that closes it.'],
  [/^\s*\/[/*]/, 'A comment starts with #.'],
  [
    /(^ *|[:-])\u00A0/,
    'This line has a no-break space, as text from a web page often does. Type a plain one.',
  ],
];

/** The parser's error in a writer's words, given the line that it points at. */
export function explainFault(error: YAMLError, line: string): string {
  const leftover = leftovers.find(([sign]) => sign.test(line));
  return plainerFaults.get(error.code) ?? leftover?.[1] ?? `This is not valid YAML: ${error.message}.`;
}
