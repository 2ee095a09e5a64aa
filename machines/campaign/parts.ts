import type { EventKind } from '../core/event.js';
import { joinGames } from '../core/game.js';
import { z } from 'zod';
import { characters } from './characters.js';
import { games } from './games.js';
import { amendEvenLate } from './history/late-amendment.js';
import { rewinding } from './history/rewind.js';
import { campaignInherited } from './inherit.js';
import { notes } from './notes.js';
import { packs } from './packs.js';
import { seatEvents } from './seats.js';
import { setup } from './setup.js';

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
  setup,
  packs,
  characters,
  notes,
  { events: [commandAccepted, campaignInherited, ...seatEvents] },
]);

export function byType<Kind extends { type: string }>(kinds: readonly Kind[]): Map<string, Kind> {
  const map = new Map(kinds.map((kind) => [kind.type, kind]));
  const twin = kinds.find((kind) => map.get(kind.type) !== kind);
  if (twin) throw new Error(`Two games define "${twin.type}".`);
  return map;
}

export const flowKinds = new Map(parts.flows.map((flow) => [flow.kind, flow]));
