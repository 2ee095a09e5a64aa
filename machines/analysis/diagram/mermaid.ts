import { COLOURS, paintOf, PAINTS } from './palette.js';
import type { Arrow, Box, Line, Picture } from './picture.js';

/**
 * Mermaid reads `#59;` as a character, so a pack's words cannot become its syntax.
 * It takes any line that holds "direction LR" for that statement, even within quotes, and "- " for a list.
 */
function plain(text: string): string {
  return text.replace(
    /[^\p{L}\p{M}\p{N} ,.'+?!×·…-]|(?<=direction|^[-+]|^\d+\.) /giu,
    (character) => `#${character.codePointAt(0) ?? 32};`,
  );
}

/**
 * A title for screen readers is shown as it is written, so `plain` would show its codes. Whatever Mermaid would take
 * for a code, a directive or a direction is parted by an unseen word joiner, and it would read `<` as a tag.
 */
function spoken(text: string): string {
  return text.replaceAll('<', '‹').replace(/#(?=\w+;)|%(?=%)|direction(?=\s)|ﬂ(?=°)|¶(?=ß)/giu, '$&\u2060');
}

function marked({ tone, text }: Line): string {
  if (tone === 'title' || tone === 'option') return `<b>${plain(text)}</b>`;
  return (tone === 'effect' ? '» ' : '') + plain(text);
}

const textOf = (lines: readonly Line[]): string => lines.map(marked).join('<br>');

const stateOf = ({ name, lines, options }: Box): string =>
  `state "${[lines, ...options].map(textOf).join('<br><br>')}" as ${name}`;

function arrowOf({ from, to, lines }: Arrow): string {
  return `${from} --> ${to}${lines.length > 0 ? ` : ${textOf(lines)}` : ''}`;
}

function paintsOf(boxes: readonly Box[]): string[] {
  return Object.entries(PAINTS).flatMap(([kind, { tint, ink }]) => {
    const names = boxes.filter((box) => paintOf(box) === kind).map(({ name }) => name);
    if (names.length === 0) return [];
    return [
      `classDef ${kind} fill:${tint},stroke:${ink},color:${COLOURS.ink}`,
      `class ${names.join(',')} ${kind}`,
    ];
  });
}

export function mermaidOf({ title, captions, start, inLine, boxes, arrows }: Picture): string {
  const statements = [
    `accTitle: ${spoken(title)}`,
    ...(inLine ? ['direction LR'] : []),
    `state "${textOf([{ tone: 'title', text: title }, ...captions])}" as about`,
    ...boxes.map(stateOf),
    `[*] --> ${start}`,
    ...arrows.map(arrowOf),
    ...paintsOf(boxes),
  ];
  return `stateDiagram-v2\n${statements.map((statement) => `  ${statement}\n`).join('')}`;
}
