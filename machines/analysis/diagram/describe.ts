import type { AnyStateMachine } from 'xstate';
import type { Reading } from '../../core/game.js';
import { isPassing, metaOf, nodeAt } from '../../core/machine.js';
import { Refusal } from '../../core/refusal.js';
import { capitalised } from '../../core/words.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { namedBand } from '../../games/moves/pack/named-band.js';
import { moveMachine } from '../../games/moves/rules/machine.js';
import { findMachine } from '../catalogue.js';
import { chartFrom } from '../chart.js';
import { blanked } from '../../games/moves/pack/effect-text.js';
import { bandChances } from '../odds/bands.js';
import { fractionTexts } from '../odds/fraction.js';
import { throwText } from '../odds/throw-text.js';
import { effectTexts, stageWordsOf, stepsOf } from './move-steps.js';
import type { DescribedBand, DescribedChart, Roll } from './schema.js';
import { stagesOf } from './stages.js';

function describeMachine(machine: AnyStateMachine): DescribedChart {
  const chart = chartFrom(machine);
  const states = chart.states.map((state) => ({
    ...state,
    actor: isPassing(nodeAt(machine, state.id)) ? undefined : state.actor,
    notes: [metaOf(nodeAt(machine, state.id)).says ?? []].flat(),
    effects: [],
    options: [],
  }));
  const atAnyStep = metaOf(machine.root).says;
  return { ...chart, overview: stagesOf(machine, states), atAnyStep, states, bands: [] };
}

function bandsOf(reading: Reading, move: Move, roll: Roll): DescribedBand[] {
  const { rules } = reading;
  const counted = bandChances(reading, move, roll);
  const chances = counted instanceof Refusal ? {} : fractionTexts(counted);
  function headOf(band: Move['bands'][number]): Omit<DescribedBand, 'text' | 'effects'> {
    const { id, name, range, label, tone } = namedBand(band, move.bands);
    return isRolled(move)
      ? { id, title: capitalised(name), range: range.trim(), label: label.trim(), tone, chance: chances[id] }
      : { id, title: 'The outcome' };
  }
  return move.bands.map((band) => ({
    ...headOf(band),
    text: blanked(band.text),
    effects: [
      ...effectTexts(rules, band.effects),
      ...effectTexts(rules, band.finally, 'At the end: '),
      ...(band.shared && move.helpers.length > 0 ? ['Helpers share the effects'] : []),
    ],
  }));
}

function describeMove(reading: Reading, move: Move, roll: Roll): DescribedChart {
  const machine = moveMachine(move);
  const chart = describeMachine(machine);
  const [steps, stageWords] = [stepsOf(reading.rules, move), stageWordsOf(move)];
  const states = chart.states.map((state) => ({
    ...state,
    title: blanked(state.title),
    ...steps.get(state.id),
  }));
  return {
    ...chart,
    about: move.trigger,
    ...(isRolled(move) && { roll, rolls: throwText(reading, move, roll) }),
    overview: stagesOf(machine, states).map((stage) => ({ ...stage, ...stageWords.get(stage.id) })),
    states,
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
