import { AUTO } from '../../core/machine.js';
import { intentMachine } from '../../games/combat/rules/intent-machine.js';
import type { ChartTransition } from '../chart.js';

/** What can happen at many steps would bury the rest in arrows, so it is drawn once, from a box of its own. */
export interface Aside {
  name: string;
  title: string;
  /** The one machine that has it, if not all. */
  machine?: string;
  /** Which of a machine's transitions start from it. */
  takes(all: readonly ChartTransition[]): (way: ChartTransition) => boolean;
}

/** The triggers that a parent state takes, wherever else they are taken too. */
function heldBy(holder: string): Aside['takes'] {
  return (all) => {
    const held = new Set(all.filter((way) => way.inheritedFrom === holder).map((way) => way.trigger));
    return ({ trigger }) => held.has(trigger);
  };
}

/** Every way to advance to a step, but that from the step just before it. */
const skips: Aside['takes'] = (all) => (way) =>
  way.trigger === 'combat.advance' &&
  way !== all.findLast(({ trigger, to }) => trigger === way.trigger && to === way.to);

/** An intent is changed, assessed afresh, taken back, or dropped when its owner falls. */
const secondThoughts: Aside['takes'] =
  () =>
  ({ from, trigger, to }) =>
    /\.(revise|pivot|withdraw)$/.test(trigger) ||
    (trigger === 'combat.assess' && from !== 'declared') ||
    (trigger === AUTO && to === 'resolved' && from !== 'moving');

export const ASIDES: Aside[] = [
  { name: 'beforeTheRoll', title: 'At any step before the outcome', takes: heldBy('stabilityCheck') },
  { name: 'anywhere', title: 'At any step', takes: heldBy('') },
  { name: 'skipping', title: 'Empty tracks are skipped', takes: skips },
  { name: 'secondThoughts', title: 'At almost any stage', machine: intentMachine.id, takes: secondThoughts },
];
