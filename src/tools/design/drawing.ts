import { instance, type Viz } from '@viz-js/viz';
import { findMachine } from '../../../machines/analysis/catalogue.js';
import { pictureOf } from '../../../machines/analysis/diagram/compose.js';
import { describedChart } from '../../../machines/analysis/diagram/describe.js';
import { dotOf } from '../../../machines/analysis/diagram/dot.js';
import { mermaidOf } from '../../../machines/analysis/diagram/mermaid.js';
import type { Overlay } from '../../../machines/analysis/diagram/overlay.js';
import { overviewOf } from '../../../machines/analysis/diagram/overview.js';
import type { Picture } from '../../../machines/analysis/diagram/picture.js';
import type { DiagramFormat, MachineFormat, Roll, View } from '../../../machines/analysis/diagram/schema.js';
import { finishedSvg } from '../../../machines/analysis/diagram/svg.js';
import type { Reading } from '../../../machines/core/game.js';
import { LIMITS } from '../../../machines/core/limits.js';
import { invalid, Refusal } from '../../../machines/core/refusal.js';
import { quoted } from '../../../machines/core/words.js';

export { chartSchema, DIAGRAM_FORMATS } from '../../../machines/analysis/diagram/schema.js';

export interface DiagramAsked extends Partial<Roll> {
  machine: string;
  format: MachineFormat;
  view?: View;
  play?: Overlay;
}

export interface Drawing {
  /** A media type, with no charset. */
  type: string;
  text: string;
}

/** The time that a layout takes grows much faster than its arrows do. */
const MOST_ARROWS = 300;

let graphviz: Promise<Viz> | undefined;

async function svgOf(picture: Picture): Promise<string | Refusal> {
  const { title, arrows } = picture;
  if (arrows.length > MOST_ARROWS) {
    return invalid(
      `${quoted(title)} has ${arrows.length} arrows, and an SVG holds at most ${MOST_ARROWS}. ` +
        'Ask for dot, mermaid or json, or split the move.',
    );
  }
  const viz = await (graphviz ??= instance());
  return finishedSvg(viz.renderString(dotOf(picture), { format: 'svg' }), picture);
}

const jsonOf = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

const FORMATS: Record<
  Exclude<DiagramFormat, 'json'>,
  { type: string; write(picture: Picture): string | Promise<string | Refusal> }
> = {
  svg: { type: 'image/svg+xml', write: svgOf },
  mermaid: { type: 'text/plain', write: mermaidOf },
  dot: { type: 'text/vnd.graphviz', write: dotOf },
};

/** Guards and actions are in a machine's definition by name, so JSON loses only the function that gives its context. */
function definitionOf(reading: Reading, id: string): Drawing | Refusal {
  const machine = findMachine(reading, id);
  return machine instanceof Refusal ? machine : { type: 'application/json', text: jsonOf(machine.config) };
}

export async function draw(reading: Reading, asked: DiagramAsked): Promise<Drawing | Refusal> {
  const { machine, format, view, modifier = 0, advantage = false, disadvantage = false, play } = asked;
  if (Math.abs(modifier) > LIMITS.number)
    return invalid(`The modifier must be within ${LIMITS.number} of 0.`);
  if (format === 'xstate') return definitionOf(reading, machine);
  const described = describedChart(reading, machine, { modifier, advantage, disadvantage });
  if (described instanceof Refusal) return described;
  const chart = { ...described, play };
  if (format === 'json') return { type: 'application/json', text: jsonOf(chart) };
  const text = await FORMATS[format].write(view === 'overview' ? overviewOf(chart) : pictureOf(chart));
  return text instanceof Refusal ? text : { type: FORMATS[format].type, text };
}
