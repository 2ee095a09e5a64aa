import { inject } from 'vitest';
import { Tablelog } from '../../../src/client/index.js';

export const admin = new Tablelog(inject('server'));

/** A campaign with real dice, after the GM has sent these commands. */
export async function campaignWith(commands: object[], name = 'The academy gate') {
  const grant = await admin.createCampaign({ name, dice: 'table' });
  const gm = admin.campaign(grant);
  for (const command of commands) await gm.send(command as never);

  /** A seat's way in, as `openSeat` takes it. */
  async function seatPlayer(name: string, ...characters: string[]) {
    const { id: seat, token } = await gm.addSeat({ name, role: 'player', characters });
    return { id: grant.id, token, seat };
  }
  return { grant, gm, seatPlayer };
}
