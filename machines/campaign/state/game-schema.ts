import { z } from 'zod';
import { commonState } from '../core/state.js';
import { games } from './games.js';
import { sheetSchema } from './sheets.js';

const { seats, session, ...common } = commonState;

/** All of the state that play changes, and a rewind puts back: everything but the seats and the session. */
export const gameSchema = z.strictObject({
  ...games.state,
  ...common,
  characters: z.record(z.string(), sheetSchema),
  flows: z.record(z.string(), z.union(games.flows.map(({ schema }) => schema))),
});
