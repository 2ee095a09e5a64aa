import { joinedPins } from '../../campaign/commands/packs.js';
import { administer } from '../../campaign/decide.js';
import { emptyState } from '../../campaign/evolve.js';
import type { Fields } from '../../core/command.js';
import { REHEARSAL_DICE } from '../../core/dice.js';
import type { Reading } from '../../core/game.js';
import { isRecord } from '../../core/records.js';
import { Refusal, type Verdict } from '../../core/refusal.js';
import type { Position } from '../../core/state.js';
import { BOTS_SEAT, type Run } from './run.js';

/** What is played over and over. */
export interface Plan {
  start: Position;
  /** Plays one run from `start`, and says why if it had to be cut short. */
  play(run: Run, skip: (step: number, refusal: Refusal) => void): Verdict;
}

/** An empty campaign under the reading's rules. The designer's packs go on top of those that `campaign` names. */
export function newCampaign({ rules, state }: Reading, campaign: Fields = {}): Position | Refusal {
  const settings = isRecord(campaign.settings) ? { ...state.settings, ...campaign.settings } : state.settings;
  const command = { name: 'Simulation', ...campaign, type: 'campaign.create', builtInPacks: false, settings };
  const created = administer(
    rules,
    { seq: 0, state: emptyState },
    { command, seat: BOTS_SEAT, chance: REHEARSAL_DICE },
  );
  if (created instanceof Refusal) return created;
  const under = campaign.builtInPacks === false ? [] : state.packs;
  const over = state.packs.filter(({ source }) => source !== undefined);
  const packs = joinedPins([...under, ...created.state.packs, ...over]);
  return { seq: created.seq, state: { ...created.state, packs } };
}
