import assert from 'node:assert/strict';
import { actionsFor } from '../../machines/campaign/actions.js';
import { byItsCheck, type Judge } from '../../machines/campaign/candidates.js';
import { decide } from '../../machines/campaign/decide.js';
import { REHEARSAL_DICE } from '../../machines/core/dice.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import { LookBack, LookUp } from '../../machines/core/table.js';
import { accepted, type Campaign, rules } from './campaign.js';

/** A list runs only each command's check. It must be the list that playing every example to its end would give. */
export function checkListByRehearsal(campaign: Campaign, seat: Seat): void {
  const byPlaying: Judge = (moment, kind, command) => {
    const ruling = decide(rules, campaign.position, { command, seat, chance: REHEARSAL_DICE });
    const asksFirst = ruling instanceof LookBack || ruling instanceof LookUp;
    const played = ruling instanceof Refusal && !asksFirst ? ruling : undefined;
    const checked = byItsCheck(moment, kind, command);
    if (!played !== !checked)
      assert.fail(
        `For ${seat.id}, ${JSON.stringify(command)} is refused only ${played ? 'in play' : 'in a list'}: ${(played ?? checked)!.detail}`,
      );
    return played;
  };
  assert.deepEqual(
    campaign.actions(seat),
    accepted(actionsFor(rules, campaign.position, seat, {}, byPlaying)),
  );
}
