import { instance, type Viz } from '@viz-js/viz';
import { pictureOf } from '../../machines/analysis/diagram/compose.js';
import { describedChart } from '../../machines/analysis/diagram/describe.js';
import { dotOf } from '../../machines/analysis/diagram/dot.js';
import { mermaidOf } from '../../machines/analysis/diagram/mermaid.js';
import type { Overlay } from '../../machines/analysis/diagram/overlay.js';
import type { Picture } from '../../machines/analysis/diagram/picture.js';
import type { DescribedChart, DiagramFormat, Roll } from '../../machines/analysis/diagram/schema.js';
import { finishedSvg } from '../../machines/analysis/diagram/svg.js';
import type { Reading } from '../../machines/core/game.js';
import { LIMITS } from '../../machines/core/limits.js';
import { invalid, Refusal } from '../../machines/core/refusal.js';
import { quoted } from '../../machines/core/words.js';

export { chartSchema, DIAGRAM_FORMATS } from '../../machines/analysis/diagram/schema.js';

export interface DiagramAsked extends Partial<Roll> {
  machine: string;
  format: DiagramFormat;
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

const FORMATS: Record<
  DiagramFormat,
  { type: string; write(chart: DescribedChart): string | Promise<string | Refusal> }
> = {
  svg: { type: 'image/svg+xml', write: (chart) => svgOf(pictureOf(chart)) },
  mermaid: { type: 'text/plain', write: (chart) => mermaidOf(pictureOf(chart)) },
  dot: { type: 'text/vnd.graphviz', write: (chart) => dotOf(pictureOf(chart)) },
  json: { type: 'application/json', write: (chart) => `${JSON.stringify(chart, undefined, 2)}\n` },
};

export async function draw(reading: Reading, asked: DiagramAsked): Promise<Drawing | Refusal> {
  const { machine, format, modifier = 0, advantage = false, disadvantage = false, play } = asked;
  if (Math.abs(modifier) > LIMITS.number)
    return invalid(`The modifier must be within ${LIMITS.number} of 0.`);
  const chart = describedChart(reading, machine, { modifier, advantage, disadvantage });
  if (chart instanceof Refusal) return chart;
  const text = await FORMATS[format].write({ ...chart, play });
  return text instanceof Refusal ? text : { type: FORMATS[format].type, text };
}
