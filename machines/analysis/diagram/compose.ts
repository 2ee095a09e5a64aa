import { AUTO } from '../../core/machine.js';
import { listed, signed } from '../../core/words.js';
import type { ChartTransition } from '../chart.js';
import { asideBox, bandBox, stateBox } from './boxes.js';
import { type Overlay, tallyText, together } from './overlay.js';
import { type Arrow, linesOf, type Picture, tidied } from './picture.js';
import type { DescribedChart, Roll } from './schema.js';

/** What can happen at many steps would bury the rest in arrows, so it is drawn once. By the state that holds it. */
const ASIDES = [
  { name: 'beforeTheRoll', holder: 'stabilityCheck', title: 'At any step before the outcome' },
  { name: 'anywhere', holder: '', title: 'At any step' },
];

/** A transition is one leg from box to box, or two if it passes through a band. */
interface Leg {
  from: string;
  to: string;
  label: string;
  way: ChartTransition;
}

function legsOf({ states, bands, transitions }: DescribedChart): Leg[] {
  const names = new Map(states.map(({ id }, index) => [id, `s${index}`]));
  const asides = new Map(
    transitions.flatMap(({ trigger, inheritedFrom }) =>
      ASIDES.filter(({ holder }) => holder === inheritedFrom).map(({ name }) => [trigger, name] as const),
    ),
  );
  return transitions.flatMap((way) => {
    const aside = asides.get(way.trigger);
    const [from = '', to = ''] = [aside ?? names.get(way.from), names.get(way.to)];
    const staysPut = transitions.every(
      (other) => !aside || other.trigger !== way.trigger || other.from === other.to,
    );
    if (way.from === way.to && staysPut) return [{ from, to: from, label: way.label, way }];
    const index = bands.findIndex(({ id }) => id === way.band);
    if (index < 0) return [{ from, to, label: way.label, way }];
    const afterRange = bands[index]?.range ? way.label.replace(/^[^,]*,? ?/, '') : way.label;
    return [
      { from, to: `b${index}`, label: '', way },
      { from: `b${index}`, to, label: afterRange, way },
    ];
  });
}

function arrowsOf(legs: readonly Leg[], play?: Overlay): Arrow[] {
  const bundles = new Map<string, [Leg, ...Leg[]]>();
  for (const leg of legs) {
    const key = [leg.from, leg.to, leg.way.trigger === AUTO].join();
    bundles.set(key, [leg, ...(bundles.get(key) ?? [])]);
  }
  const tallied = [...bundles.values()].map((bundle) => {
    const ways = [...new Set(bundle.map(({ way }) => way.id))].reverse();
    const tally = together(ways.map((id) => play?.transitions[id]));
    const [{ from, way }] = bundle;
    // Shares of different steps don't add up, and a band's is on the arrow into it.
    const hasShare = from.startsWith('s') && bundle.every((leg) => leg.way.from === way.from);
    return { bundle, ways, tally: hasShare ? tally : { taken: tally.taken, share: 0 } };
  });
  const busiest = Math.max(1, ...tallied.map(({ tally }) => tally.taken));
  return tallied.map(({ bundle, ways, tally }) => {
    const [{ from, to, way }] = bundle;
    const labels = [...new Set(bundle.map(({ label }) => label))].filter(Boolean).reverse();
    const isTold = tally.taken > 0 || tally.expected !== undefined;
    const lines = [
      ...linesOf('note', listed(labels, 'or')),
      ...linesOf('tally', isTold ? tallyText(tally) : ''),
    ];
    return {
      from,
      to,
      lines,
      automatic: way.trigger === AUTO,
      ways,
      ...(play && { traffic: tally.taken / busiest }),
    };
  });
}

function rollText({ modifier, advantage, disadvantage }: Roll): string {
  const edge = advantage === disadvantage ? '' : `, with ${advantage ? 'advantage' : 'disadvantage'}`;
  return `Chances are for a modifier of ${signed(modifier)}${edge}.`;
}

const PLAY_KEY = 'Counts are from real play. A thicker arrow was taken more often, and a faded one never.';

export function pictureOf(chart: DescribedChart): Picture {
  const { title, about, roll, initial, states, bands, play } = chart;
  const legs = legsOf(chart);
  const staysAt = (name: string): ChartTransition[] =>
    legs.filter(({ from, to }) => from === name && to === name).map(({ way }) => way);
  const asides = ASIDES.filter(({ name }) => legs.some(({ from }) => from === name));
  return {
    title: tidied(title) || chart.id,
    captions: linesOf('note', about, roll && rollText(roll), play && PLAY_KEY),
    start: `s${states.findIndex(({ id }) => id === initial)}`,
    boxes: [
      ...states.map((state, index) => stateBox(`s${index}`, state, staysAt(`s${index}`), play)),
      ...bands.map((band, index) => bandBox(`b${index}`, band)),
      ...asides.map((aside) => asideBox(aside.name, aside.title, staysAt(aside.name), play)),
    ],
    arrows: arrowsOf(
      legs.filter(({ from, to }) => from !== to),
      play,
    ),
  };
}
