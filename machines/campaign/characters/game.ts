import type { Game } from '../../core/game.js';
import { sortedValues } from '../../core/records.js';
import { keepingProposals } from '../state/proposals.js';
import { add } from './add.js';
import { adjust } from './adjust.js';
import { approve, decline } from './approve.js';
import { change } from './change.js';
import { characterEvents } from './events.js';
import { sheetFitted } from './fitting.js';
import { proposalEvents } from './proposal-events.js';
import { propose, withdraw } from './propose.js';
import { remove } from './remove.js';

export const characters: Game = {
  commands: [add, change, remove, propose, withdraw, approve, decline],
  events: [...characterEvents, ...proposalEvents, sheetFitted],
  effects: [adjust],
  view: (state, { id }) => (state.proposals ? keepingProposals(state, ({ seat }) => seat === id) : state),
  threads: ({ proposals = {} }) =>
    sortedValues(proposals).map(({ sheet }) => `${sheet.name} is proposed, and waits for the GM's approval.`),
};
