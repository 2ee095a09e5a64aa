import { offerState } from '../../games/moves/rules/outcome.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import type { Picking } from '../../games/moves/pack/format.js';
import { labelOf } from '../../games/moves/pack/band.js';

/** A state of a move at which options are offered or picked. */
export interface PickingStep {
  state: string;
  title: string;
  ask: Picking;
  /** The pick is made from the GM's offer. */
  fromOffer: boolean;
}

export function pickingSteps(move: Move): PickingStep[] {
  return move.bands.flatMap((band) =>
    band.asks.flatMap((ask) => {
      const step = (picking: Picking, key: string, title: string, fromOffer: boolean): PickingStep => ({
        state: `choose.${band.id}.${key}`,
        title: isRolled(move) ? `${labelOf(band)}: ${title}` : title,
        ask: picking,
        fromOffer,
      });
      if (ask.type === 'choose') return [step(ask, ask.id, ask.title, false)];
      if (ask.type !== 'offer') return [];
      return [step(ask, offerState(ask), 'The GM offers', false), step(ask, ask.id, ask.title, true)];
    }),
  );
}
