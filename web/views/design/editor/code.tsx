import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { type Text, Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { codeTheme } from './code-theme';
import type { Checked, Finding } from './use-preview';

export interface CodeHandle {
  show: (finding: Finding) => void;
}

interface CodeProps {
  ref: Ref<CodeHandle>;
  text: string;
  checked?: Checked;
  /** Must stay the same function, or the editor starts anew. */
  onChange: (text: string) => void;
}

function offsetOf(text: Text, line: number, column: number): number {
  const { from, to } = text.line(Math.min(line, text.lines));
  return Math.min(to, from + column - 1);
}

function diagnosticOf(text: Text, finding: Finding): Diagnostic {
  const { severity, message, fix, line, column, endLine, endColumn } = finding;
  const [from, to] = [offsetOf(text, line, column), offsetOf(text, endLine, endColumn)];
  return { from, to, severity, message: `${message}\n${fix}` };
}

/** Tab is left to the browser, so the keyboard is never trapped. */
export function Code({ ref, text, checked, onChange }: CodeProps): ReactNode {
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
  }, [onChange]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === text) return;
    const changes = { from: 0, to: editor.state.doc.length, insert: text };
    editor.dispatch(setDiagnostics(editor.state, []));
    editor.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: Transaction.remote.of(true),
    });
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    // Until the next answer, the marks that stand move along with the typing.
    if (!editor || checked?.text !== text) return;
    const marks = checked.findings.map((finding) => diagnosticOf(editor.state.doc, finding));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [checked, text]);

  useImperativeHandle(ref, () => ({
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
