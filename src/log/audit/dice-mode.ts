import { z } from 'zod';
import { dataOf } from '../../../machines/analysis/story/telling.js';
import { historyRewound } from '../../../machines/campaign/commands/rewind.js';
import { campaignConfigured, campaignCreated } from '../../../machines/campaign/commands/setup.js';
import { diceRolled } from '../../../machines/core/dice.js';
import type { GameEvent } from '../../../machines/core/event.js';
import type { State } from '../../../machines/core/state.js';
import { ExportFault, type Place } from '../export/export-fault.js';

const enteredCardsSchema = z.object({ source: z.literal('entered'), cards: z.array(z.unknown()) });

/** Follows who may roll, or a server could pass off any face as a real die, which no seed checks. */
export class DiceMode {
  private readonly changes: { seq: number; dice: State['dice'] | undefined }[] = [];

  hear(place: Place, event: GameEvent): void {
    const now = this.changes.at(-1)?.dice;
    if (now === 'server' && isEntered(event))
      throw new ExportFault(place, 'This is marked as entered, but the campaign\'s dice are "server" here.');

    // A player is not shown the restored game, so a rewind is followed by where it went.
    const rewound = dataOf(historyRewound, event);
    const dice = rewound
      ? this.changes.findLast(({ seq }) => seq <= rewound.to)?.dice
      : ((dataOf(campaignCreated, event) ?? dataOf(campaignConfigured, event))?.dice ?? now);
    if (dice !== now) this.changes.push({ seq: event.seq, dice });
  }
}

function isEntered(event: GameEvent): boolean {
  const rolled = dataOf(diceRolled, event);
  return rolled ? rolled.source === 'entered' : enteredCardsSchema.safeParse(event.data).success;
}
