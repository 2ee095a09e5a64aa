import type { EventKind } from '../core/event.js';
import { joinGames } from '../core/game.js';
import { commandWarned } from '../core/warning.js';
import { z } from 'zod';
import { characters } from './characters/game.js';
import { games } from '../games/games.js';
import { amendEvenLate } from './commands/late-amendment.js';
import { rewinding } from './commands/rewind.js';
import { undoing } from './commands/undo.js';
import { erasing } from './commands/erase.js';
import { plainDice } from './commands/dice.js';
import { campaignInherited } from './commands/inherit.js';
import { notes } from './commands/notes.js';
import { packs } from './commands/packs.js';
import { seatEvents } from './commands/seats.js';
import { setup } from './commands/setup.js';

export const commandAccepted: EventKind<{ type: string }> = {
  type: 'command.accepted',
  telling: () => 'bookkeeping',
  version: 1,
  data: z.looseObject({ type: z.string() }).describe('The command as it was sent.'),
  sentence: ({ type }) => `The command ${type} is accepted.`,
};

/** The games, and what a campaign itself adds to them. */
export const parts = joinGames([
  {
    ...games,
    commands: games.commands.map((kind) => (kind.type === amendEvenLate.type ? amendEvenLate : kind)),
  },
  rewinding,
  undoing,
  erasing,
  setup,
  packs,
  characters,
  notes,
  plainDice,
  { events: [commandAccepted, commandWarned, campaignInherited, ...seatEvents] },
]);

export function byType<Kind extends { type: string }>(kinds: readonly Kind[]): Map<string, Kind> {
  const map = new Map(kinds.map((kind) => [kind.type, kind]));
  const twin = kinds.find((kind) => map.get(kind.type) !== kind);
  if (twin) throw new Error(`Two games define "${twin.type}".`);
  return map;
}

export const flowKinds = new Map(parts.flows.map((flow) => [flow.kind, flow]));
