import { expect } from 'vitest';
import { knownPart } from './known-part.js';
import type { FrozenCampaign, Release } from './releases.js';
import { reworded } from './reworded.js';

/** Reads a route of one campaign as the seat that the fixtures call by this name. */
type Read = (seat: string, path: string) => Promise<Record<string, unknown>>;

/** A release's events, with the fields that every event has gained since. */
export const asServedToday = (events: object[]) =>
  events.map((event) => ({ telling: expect.any(String), secret: expect.any(Boolean), ...event }));

export async function expectReleasedEvents(campaign: FrozenCampaign, read: Read) {
  const { player, hiddenFromPlayer, head } = campaign;
  const events = asServedToday(campaign.events.map(reworded));
  const path = `/events?after=0&before=${head.seq + 1}&limit=1000`;
  expect((await read('gm', path)).events).toEqual(events);
  expect((await read(player, path)).events).toEqual(
    events.filter(({ seq }) => !hiddenFromPlayer.includes(seq)),
  );
}

export async function expectReleasedStates({ openApi }: Release, { states }: FrozenCampaign, read: Read) {
  for (const { seat, seq, state } of states) {
    const today = await read(seat, `/state?at=${seq}`);
    const known = knownPart(openApi, openApi.components.schemas.State, today.state);
    expect({ seq: today.seq, state: known }, `${seat} at ${seq}`).toEqual({ seq, state });
  }
}
