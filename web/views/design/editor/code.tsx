import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { type ChangeSpec, type Text, Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { Design } from 'tablelog/client';
import { codeTheme } from './code-theme';
import { hints } from './hints';
import type { Checked, Edit, Finding } from './use-preview';

export interface CodeHandle {
  show: (finding: Finding) => void;
  apply: (edit: Edit) => void;
}

interface CodeProps {
  ref: Ref<CodeHandle>;
  design: Design;
  text: string;
  /** Only a check of this very text. */
  checked?: Checked;
  /** Must stay the same function, or the editor starts anew. */
  onChange: (text: string) => void;
}

function offsetOf(text: Text, line: number, column: number): number {
  const { from, to } = text.line(Math.min(line, text.lines));
  return Math.min(to, from + column - 1);
}

function apply(editor: EditorView, { line, column, endColumn, text }: Edit): void {
  const { doc } = editor.state;
  const [from, to] = [offsetOf(doc, line, column), offsetOf(doc, line, endColumn)];
  const selection = { anchor: from + text.length };
  editor.dispatch({ changes: { from, to, insert: text }, selection, scrollIntoView: true });
  editor.focus();
}

/** Leaves alone what the two texts begin and end with, so that the cursor stays where it is. */
function changeBetween(old: string, text: string): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

function diagnosticOf(text: Text, finding: Finding): Diagnostic {
  const { severity, message, fix, edit, line, column, endLine, endColumn } = finding;
  const [from, to] = [offsetOf(text, line, column), offsetOf(text, endLine, endColumn)];
  const actions = edit && [
    {
      name: `Change to ${edit.text}`,
      apply: (editor: EditorView) => editor.state.doc.eq(text) && apply(editor, edit),
    },
  ];
  return { from, to, severity, message: `${message}\n${fix}`, actions };
}

/** Tab is left to the browser, so the keyboard is never trapped. */
export function Code({ ref, design, text, checked, onChange }: CodeProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const first = useRef(text);

  useLayoutEffect(() => {
    if (!host.current) return;
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it adds a <style>, which the policy refuses.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const editor = new EditorView({
      root,
      parent: root,
      doc: first.current,
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        history(),
        yaml(),
        hints(design),
        codeTheme,
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': 'The pack, as YAML', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          // A text from another tab is not sent back, where it would undo what was typed there since.
          const isOurs = !transactions.some((change) => change.annotation(Transaction.remote));
          if (docChanged && isOurs) onChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [design, onChange]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === text) return;
    const changes = changeBetween(editor.state.doc.toString(), text);
    editor.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }, [design, text]);

  useEffect(() => {
    const editor = view.current;
    // Until the next answer, the marks that stand move along with the typing.
    if (!editor || !checked) return;
    const marks = checked.findings.map((finding) => diagnosticOf(editor.state.doc, finding));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [checked]);

  useImperativeHandle(ref, () => ({
    apply: (edit) => view.current && apply(view.current, edit),
    show(finding) {
      const editor = view.current;
      if (!editor) return;
      const { from, to } = diagnosticOf(editor.state.doc, finding);
      // One key would wipe a selection, so only what lies within a line is selected.
      const selection = { anchor: finding.line === finding.endLine ? to : from, head: from };
      editor.dispatch({ selection, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
      editor.focus();
    },
  }));

  return <div ref={host} className="design-code" />;
}
