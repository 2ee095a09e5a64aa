import type { AnyStateMachine } from 'xstate';
import type { Reading } from '../../core/game.js';
import { isPassing, nodeAt } from '../../core/machine.js';
import { Refusal } from '../../core/refusal.js';
import { capitalised, spelledOut } from '../../core/words.js';
import { moveMachine } from '../../move/machine.js';
import { isRolled, type Move } from '../../move/pack/compile.js';
import { movesOf } from '../../move/pack/library.js';
import { findMachine } from '../catalogue.js';
import { chartFrom } from '../chart.js';
import { blanked } from '../effect-text.js';
import { bandChances } from '../odds/bands.js';
import { fractionTexts } from '../odds/fraction.js';
import { effectTexts, stepsOf } from './move-steps.js';
import type { DescribedBand, DescribedChart, Roll } from './schema.js';

function describeMachine(machine: AnyStateMachine): DescribedChart {
  const chart = chartFrom(machine);
  const states = chart.states.map((state) => ({
    ...state,
    actor: isPassing(nodeAt(machine, state.id)) ? undefined : state.actor,
    notes: [],
    effects: [],
    options: [],
  }));
  return { ...chart, states, bands: [] };
}

function bandsOf(reading: Reading, move: Move, roll: Roll): DescribedBand[] {
  const { rules, state } = reading;
  const terms = { ...roll, settings: state.settings };
  const chances = isRolled(move) ? fractionTexts(bandChances(move, terms)) : undefined;
  return move.bands.map((band) => ({
    id: band.id,
    title: chances ? capitalised(band.name ?? spelledOut(band.id)) : 'The outcome',
    ...(chances && { range: String(band.range).trim(), chance: chances[band.id] }),
    text: blanked(band.text),
    effects: [
      ...effectTexts(rules, band.effects),
      ...effectTexts(rules, band.finally, 'At the end: '),
      ...(band.shared && move.helpers.length > 0 ? ['Helpers share the effects'] : []),
    ],
  }));
}

function describeMove(reading: Reading, move: Move, roll: Roll): DescribedChart {
  const chart = describeMachine(moveMachine(move));
  const steps = stepsOf(reading.rules, move);
  return {
    ...chart,
    about: move.trigger,
    ...(isRolled(move) && { roll }),
    states: chart.states.map((state) => ({ ...state, title: blanked(state.title), ...steps.get(state.id) })),
    bands: bandsOf(reading, move, roll),
  };
}

/** A machine's chart, with all that its pack says of each step in words. */
export function describedChart(reading: Reading, id: string, roll: Roll): DescribedChart | Refusal {
  const move = movesOf(reading).find((other) => other.id === id);
  if (move) return describeMove(reading, move, roll);
  const machine = findMachine(reading, id);
  return machine instanceof Refusal ? machine : describeMachine(machine);
}
