import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, type Tooltip } from '@codemirror/view';
import type { Design, PackHints } from 'tablelog/client';

export const MANUAL = '/design/manual/';

/** Not after any other colon, where Enter is more often meant for a new line. */
const INVITES = /[a-zA-Z][\w-]*$|\$([\w-]+\.)*$|\btype: $/;

function helpOf({ help, manual }: PackHints['options'][number]): HTMLElement {
  const link = Object.assign(document.createElement('a'), {
    href: MANUAL + manual,
    target: '_blank',
    textContent: 'Read the manual',
  });
  // The editor closes its list of completions when it loses the focus.
  link.addEventListener('mousedown', (event) => event.preventDefault());
  const words = (help ?? '')
    .split('`')
    .map((part, index) =>
      index % 2 ? Object.assign(document.createElement('code'), { textContent: part }) : part,
    );
  const box = Object.assign(document.createElement('div'), { className: 'cm-help' });
  box.append(...words, ' ', link);
  return box;
}

/** Completion and help on hover. The server works both out, since it knows the format and the packs in play. */
export function hints(design: Design): Extension {
  async function hintsAt(
    { doc }: EditorState,
    at: number,
  ): Promise<(PackHints & Record<'from' | 'to', number>) | undefined> {
    const line = doc.lineAt(at);
    const place = { line: line.number, column: at - line.from + 1 };
    // The preview already says when the server can't be reached.
    const found = await design.hints(doc.toString(), place).catch(() => undefined);
    return found && { ...found, from: line.from + found.column - 1, to: line.from + found.endColumn - 1 };
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const found =
      (context.explicit || context.matchBefore(INVITES)) && (await hintsAt(context.state, context.pos));
    if (!found) return null;
    const options = found.options.map((hint) => ({
      label: hint.word,
      apply: hint.text,
      info: () => helpOf(hint),
    }));
    return { from: found.from, options, validFor: /^[\w-]*$/ };
  }

  async function explain(state: EditorState, at: number): Promise<Tooltip | null> {
    const found = state.wordAt(at) && (await hintsAt(state, at));
    if (!found?.current) return null;
    const { from, to, current } = found;
    return { pos: from, end: to, above: true, create: () => ({ dom: helpOf(current) }) };
  }

  return [
    autocompletion({
      override: [complete],
      icons: false,
      activateOnCompletion: ({ label }) => label === 'type',
    }),
    hoverTooltip(({ state }, at) => explain(state, at), { hideOnChange: true }),
  ];
}
