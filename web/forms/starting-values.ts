import type { Action, State } from 'tablelog/client';
import { type Fields, fieldsOf, textOf } from './values';

/** The parts of an example that are a sound first guess. Its prose and its picks are only placeholders. */
const GUESSED = ['intent', 'stable', 'possible', 'outcome', 'sides'];

export function guessedValues({ example }: Action): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(example)).filter(([field]) => GUESSED.includes(field)));
}

/** For a command that changes something, and keeps what is left out: that thing as it is now. */
export function presentValues({ type, flow: id = '', example }: Action, state: State): Fields {
  const flow = state.flows[id];
  switch (type) {
    case 'character.change':
      return fieldsOf(state.characters[textOf(fieldsOf(example).character)]);
    case 'campaign.configure':
      return { name: state.name, dice: state.dice, settings: state.settings };
    case 'move.revise':
    case 'move.amend':
      return fieldsOf(flow);
    case 'combat.revise':
    case 'combat.pivot':
      return flow?.kind === 'combat' ? fieldsOf(flow.intents[textOf(fieldsOf(example).intent)]) : {};
    default:
      return {};
  }
}
