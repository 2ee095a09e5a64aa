import { signed } from '../../core/words.js';
import { linesOf, type Picture, tidied } from './picture.js';
import type { DescribedChart, Roll } from './schema.js';

function rollText({ modifier, advantage, disadvantage }: Roll, rolls: string | undefined): string {
  const edge = advantage === disadvantage ? '' : `, with ${advantage ? 'advantage' : 'disadvantage'}`;
  return `Chances are for a modifier of ${signed(modifier)}${edge}${rolls ? `, which rolls ${rolls}` : ''}.`;
}

/** What stands above a diagram. It holds in every format, so it says nothing of lines or colours. */
export function headOf(chart: DescribedChart): Pick<Picture, 'title' | 'captions'> {
  const { id, title, about, roll, rolls, play } = chart;
  const counted = play && 'Counts are from real play.';
  return {
    title: tidied(title) || id,
    captions: linesOf('note', about, roll && rollText(roll, rolls), counted, play?.warning),
  };
}
