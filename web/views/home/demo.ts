import { type Campaign, Draft, type Grant, type Tablelog } from 'tablelog/client';
import { parse } from 'yaml';
import * as z from 'zod/mini';
import scenario from '../../../examples/the-drowned-bell.yaml?raw';

const { campaign, steps } = z
  .object({
    campaign: z.object({ name: z.string(), dice: z.literal('table') }),
    steps: z.array(z.object({ as: z.optional(z.string()), do: z.looseObject({ type: z.string() }) })),
  })
  .parse(parse(scenario));

const addedSchema = z.object({ id: z.string(), name: z.string() });

/** Plays the scenario into a new campaign, each command from the seat that would send it. */
export async function playDemo(admin: Tablelog, onProgress: (share: number) => void): Promise<Grant> {
  const grant = await admin.createCampaign(campaign);
  try {
    await playSteps(admin.campaign(grant), onProgress);
    return grant;
  } catch (error) {
    // Half a demo is of no use. If the server is away, the first error is still the one to show.
    await admin.deleteCampaign(grant.id).catch(() => undefined);
    throw error;
  }
}

async function playSteps(gm: Campaign, onProgress: (share: number) => void): Promise<void> {
  const players = new Map<string | undefined, Campaign>();
  for (const [index, step] of steps.entries()) {
    await (players.get(step.as) ?? gm).send(new Draft(step.do));
    if (step.do.type === 'character.add' && steps.some(({ as }) => as !== undefined && as === step.do.id)) {
      const { id, name } = addedSchema.parse(step.do);
      const seat = await gm.addSeat({ name: `${name}'s player`, role: 'player', characters: [id] });
      players.set(id, gm.as(seat.id));
    }
    onProgress((index + 1) / steps.length);
  }
}
