import { expect } from 'vitest';
import { newCampaign, type SeatApi } from '../support/api.js';
import type { Command } from '../support/given.js';
import { type Path, pathsThrough, takenOn } from './paths.js';
import type { Stage } from './stage.js';
import { transitionsIn } from './transitions.js';

type Service = { url: string };

async function logAfter(gm: SeatApi, after: number) {
  const page = await gm.read(`/events?limit=1000&after=${after}`);
  return page.more ? [...page.events, ...(await logAfter(gm, page.next))] : page.events;
}

/** Plays the paths in one campaign, with a rewind between them, and gives the transitions that its log then holds. */
export async function drive(service: Service, stage: Stage, paths: Path[]): Promise<string[]> {
  const gm = await newCampaign(service, stage.campaign);
  const players = new Map<string | undefined, SeatApi>();
  const send = ({ as, ...command }: Command) => (players.get(as) ?? gm).do(command);
  for (const sheet of stage.sheets) await send(sheet);
  for (const id of stage.played) players.set(id, await gm.seat('player', id));
  for (const command of stage.prelude) await send(command);

  const start = await gm.seq();
  for (const [index, path] of paths.entries()) {
    if (index > 0) await gm.do({ type: 'history.rewind', to: start });
    for (const { command } of path) await send(command!);
  }
  const logged = transitionsIn(await logAfter(gm, start));
  expect(logged, 'The log must hold what the paths foretold').toEqual(paths.flatMap(takenOn));
  return logged;
}

/** Drives a machine on one stage after another, and fails unless the logs hold all of these transitions and no other. */
export async function driveEveryTransition(
  service: Service,
  id: string,
  all: string[],
  stages: Stage[],
): Promise<void> {
  const logged = new Set<string>();
  const unreached = (): string[] => all.filter((name) => !logged.has(name));
  for (const stage of stages) {
    const paths = unreached().length > 0 ? pathsThrough(unreached(), stage) : [];
    if (paths.length > 0) for (const name of await drive(service, stage, paths)) logged.add(name);
  }
  const uncharted = [...logged].filter((name) => name.startsWith(`${id}: `) && !all.includes(name));
  const faults = [
    ...unreached().map((name) => `Never reached: ${name}`),
    ...uncharted.map((name) => `Not on the chart: ${name}`),
    // The log could not tell which of the two was taken.
    ...all.filter((name, index) => all.indexOf(name) < index).map((name) => `Charted twice: ${name}`),
  ];
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
