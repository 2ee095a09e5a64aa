import { hasRoundsKept } from '../../common/hosting.js';
import type { FlowKind } from '../../core/flow.js';
import { type Game, joinGames } from '../../core/game.js';
import { advance, inFlow } from '../../core/machine.js';
import { GM } from '../../core/seat.js';
import { sheetOf } from '../../core/sheet.js';
import { screenOf } from '../../core/veil.js';
import { cast, learn } from './casting.js';
import { draw, keep, manaDraw, putBack, release } from './drawing.js';
import { mageEvents } from './events.js';
import { type Casting, castingSchema } from './flow.js';
import { life } from './life.js';
import { manaMachine } from './machine.js';
import { magePart } from './mage.js';
import { destroy, sacrifice, tap, transfer } from './permanents.js';
import { places } from './places.js';
import { rounds } from './rounds.js';
import { sense } from './sense.js';

const castings: FlowKind<Casting> = {
  kind: 'mana',
  schema: castingSchema,
  machines: [manaMachine],
  machineOf: () => manaMachine,
  audience: (state, { character }) => screenOf(sheetOf(state, character)),
  view: (_roster, casting) => casting,
  waiting: (reading, { character }) =>
    hasRoundsKept(reading, character) ? [] : [{ type: 'mana.endRound', for: GM }],
  release(table, casting, character) {
    if (casting.character === character)
      inFlow(table, casting, () => advance(table, casting.id, 'character.remove'));
  },
};

/** Mages who draw their mana, as cards, from the place that they are in. */
export const manaDeck: Game = joinGames([
  {
    flows: [castings],
    sheet: [magePart],
    settings: [manaDraw],
    commands: [draw, keep, putBack, release, cast, learn, sacrifice, tap, destroy, transfer],
    events: mageEvents,
  },
  places,
  rounds,
  life,
  sense,
]);
