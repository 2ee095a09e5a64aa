import { AUTO } from '../../core/machine.js';
import { listed } from '../../core/words.js';
import { type ChartTransition, waysOf } from '../chart.js';
import { ASIDES } from './asides.js';
import { asideBox, bandBox, stateBox } from './boxes.js';
import { headOf } from './head.js';
import { type Overlay, type Tally, tallyTexts, together } from './overlay.js';
import { type Arrow, linesOf, type Picture } from './picture.js';
import type { DescribedChart } from './schema.js';

/** A transition is one leg from box to box, or two if it passes through a band. */
interface Leg {
  from: string;
  to: string;
  label: string;
  way: ChartTransition;
  /** Only the ways out of one state have shares that add up. */
  leavesState: boolean;
}

function legsOf(chart: DescribedChart): Leg[] {
  const { states, bands } = chart;
  const transitions = waysOf(chart);
  const names = new Map(states.map(({ id }, index) => [id, `s${index}`]));
  const asides = ASIDES.filter(({ machine = chart.id }) => machine === chart.id).map((aside) => ({
    name: aside.name,
    takes: aside.takes(transitions),
  }));
  const moving = new Set(transitions.filter(({ from, to }) => from !== to).map(({ trigger }) => trigger));
  return transitions.flatMap((way) => {
    const aside = asides.find(({ takes }) => takes(way));
    const from = aside?.name ?? names.get(way.from) ?? '';
    const to = aside && !moving.has(way.trigger) ? from : (names.get(way.to) ?? '');
    const band = bands.findIndex(({ id }) => id === way.band);
    if (band < 0) return [{ from, to, label: way.label, way, leavesState: !aside }];
    const afterRange = bands[band]?.range ? way.label.replace(/^[^,]*,? ?/, '') : way.label;
    return [
      { from, to: `b${band}`, label: '', way, leavesState: true },
      { from: `b${band}`, to, label: afterRange, way, leavesState: false },
    ];
  });
}

/** Legs between the same two boxes make one arrow. */
function arrowsOf(legs: readonly Leg[], play?: Overlay): Arrow[] {
  const bundles = new Map<string, [Leg, ...Leg[]]>();
  for (const leg of legs) {
    const key = [leg.from, leg.to, leg.way.trigger === AUTO].join();
    const bundle = bundles.get(key);
    if (bundle) bundle.push(leg);
    else bundles.set(key, [leg]);
  }
  const idsOf = (bundle: Leg[]): string[] => [...new Set(bundle.map(({ way }) => way.id))];
  const tallyOf = (bundle: Leg[]): Tally => together(idsOf(bundle).map((id) => play?.transitions[id]));
  const busiest = [...bundles.values()].reduce((most, bundle) => Math.max(most, tallyOf(bundle).taken), 1);
  return [...bundles.values()].map((bundle) => {
    const [{ from, to, way, leavesState }] = bundle;
    const { taken, ...shares } = tallyOf(bundle);
    const tally: Tally = { taken, ...(leavesState ? shares : { share: 0 }) };
    const labels = [...new Set(bundle.map(({ label }) => label))].filter(Boolean);
    const told = taken > 0 || tally.expected ? tallyTexts(tally) : [];
    return {
      from,
      to,
      lines: [...linesOf('note', listed(labels, 'or')), ...linesOf('tally', ...told)],
      automatic: way.trigger === AUTO,
      ways: idsOf(bundle),
      ...(play && { traffic: taken / busiest }),
    };
  });
}

export function pictureOf(chart: DescribedChart): Picture {
  const { initial, states, bands, play } = chart;
  const legs = legsOf(chart);
  const staysAt = (name: string): ChartTransition[] =>
    legs.filter(({ from, to }) => from === name && to === name).map(({ way }) => way);
  const asides = ASIDES.filter(({ name }) => legs.some(({ from }) => from === name));
  return {
    ...headOf(chart),
    start: `s${states.findIndex(({ id }) => id === initial)}`,
    boxes: [
      ...states.map((state, index) => stateBox(`s${index}`, state, staysAt(`s${index}`), chart)),
      ...bands.map((band, index) => bandBox(`b${index}`, band)),
      ...asides.map((aside) => asideBox(aside.name, aside.title, staysAt(aside.name), chart)),
    ],
    arrows: arrowsOf(
      legs.filter(({ from, to }) => from !== to),
      play,
    ),
  };
}
