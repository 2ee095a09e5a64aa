import type { Chart, ChartState, ChartTransition } from './chart.js';

const ACTORS = { gm: 'GM', player: 'Player', everyone: 'Everyone' };

/** Mermaid reads `#59;` as a character, so a pack's words cannot become its syntax. */
function plain(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N} ,.'+?!-]/gu, (character) => `#${character.codePointAt(0) ?? 32};`);
}

function caption({ title, actor }: ChartState): string {
  return (actor ? `<b>${ACTORS[actor]}</b><br>` : '') + plain(title);
}

/** What can happen at every step would bury the rest in arrows, so it is drawn once. */
const isFromAnywhere = (transition: ChartTransition): boolean => transition.inheritedFrom === '';

export function mermaidOf({ title, initial, states, transitions }: Chart): string {
  const name = (id: string): string => `s${states.findIndex((state) => state.id === id)}`;
  const arrow = (from: string, { to, label }: ChartTransition): string =>
    `${from} --> ${name(to)}${label ? ` : ${plain(label)}` : ''}`;
  const moving = transitions.filter(({ from, to }) => from !== to);
  const anywhere = [
    ...new Set(moving.filter(isFromAnywhere).map((transition) => arrow('anywhere', transition))),
  ];
  const lines = [
    `accTitle: ${plain(title)}`,
    ...states.map((state) => `state "${caption(state)}" as ${name(state.id)}`),
    `[*] --> ${name(initial)}`,
    ...new Set(moving.filter((way) => !isFromAnywhere(way)).map((way) => arrow(name(way.from), way))),
    ...(anywhere.length > 0 ? ['state "At any step" as anywhere', ...anywhere] : []),
    ...states.filter((state) => state.final).map((state) => `${name(state.id)} --> [*]`),
  ];
  return `stateDiagram-v2\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
