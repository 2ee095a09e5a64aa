import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const LINE = '1px solid var(--line)';

/** CodeMirror draws these marks with data: URLs, which the content security policy refuses. */
function marksOf(severity: string, tone: string): Record<string, Record<string, string>> {
  return {
    [`.cm-lintRange-${severity}`]: {
      backgroundImage: 'none',
      textDecoration: `underline wavy var(--${tone})`,
      textDecorationSkipInk: 'none',
      textUnderlineOffset: '3px',
    },
    [`.cm-lint-marker-${severity}`]: { content: 'normal', background: `var(--${tone})` },
    [`.cm-diagnostic-${severity}`]: { borderLeftColor: `var(--${tone})` },
  };
}

const frame = EditorView.theme({
  '&': { height: '100%', color: 'var(--ink)', fontSize: 'inherit' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { padding: '0.5rem 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { background: 'var(--card)', color: 'var(--muted)', border: 'none' },
  '.cm-activeLine, .cm-activeLineGutter': {
    background: 'color-mix(in srgb, var(--sunken) 55%, transparent)',
  },
  '.cm-lineNumbers .cm-gutterElement': { paddingRight: '0.6em' },
  '.cm-gutter-lint': { width: '1.1em' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '0.45em 0 0 0.45em' },
  '.cm-lint-marker': { width: '0.65em', height: '0.65em', borderRadius: '50%' },
  ...marksOf('error', 'bad'),
  ...marksOf('warning', 'warn'),
  '.cm-tooltip': { maxWidth: '28rem', background: 'var(--card)', border: LINE, boxShadow: 'var(--lifted)' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--cool)', color: 'var(--card)' },
  '.cm-tooltip.cm-completionInfo': { width: 'max-content', padding: '0', whiteSpace: 'normal' },
  '.cm-help': { maxWidth: '22rem', padding: '0.4rem 0.6rem' },
  '.cm-help a': { color: 'var(--cool)', whiteSpace: 'nowrap' },
  '.cm-panels': { background: 'var(--sunken)', color: 'var(--ink)', borderColor: 'var(--line)' },
  '.cm-textfield, .cm-button, .cm-button:active': {
    background: 'var(--card)',
    color: 'var(--ink)',
    border: '1px solid var(--edge)',
    borderRadius: '6px',
    fontSize: 'inherit',
  },
  '.cm-panel.cm-search [name=close]': { color: 'var(--ink)' },
  '.cm-searchMatch': { background: 'var(--warn-tint)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--warn)' },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--cool)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.punctuation, color: 'var(--muted)' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: 'var(--arcane)' },
]);

export const codeTheme: Extension = [frame, syntaxHighlighting(colours)];
