import { z } from 'zod';
import { periodsState } from '../../common/periods.js';
import { baseState } from '../../core/state.js';
import { games } from '../../games/games.js';
import { proposalsField } from './proposals.js';
import { sheetSchema } from './sheets.js';

const { seats, session, ...base } = baseState;

/** All of the state that play changes, and a rewind puts back: everything but the seats and the session. */
export const gameSchema = z.strictObject({
  ...games.state,
  ...base,
  ...periodsState,
  characters: z.record(z.string(), sheetSchema),
  proposals: proposalsField,
  flows: z.record(z.string(), z.union(games.flows.map(({ schema }) => schema))),
});
