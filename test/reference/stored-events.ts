import { readdirSync } from 'node:fs';
import { emptyState, evolve } from '../../machines/campaign/evolve.js';
import { stateFor } from '../../machines/campaign/view.js';
import { eventsFor, type ShownEvent } from '../../src/log/shown-event.js';
import { bytesOfFile } from '../../src/log/export/export-file.js';
import { readExport } from '../../src/log/export/read-export.js';
import type { Entry } from '../../src/log/chain.js';

const FOLDER = 'test/stored';
const gm = { id: 'gm', name: 'GM', role: 'gm' as const, characters: [] };

async function storedEntries() {
  const entries: Entry[] = [];
  const logs = readdirSync(FOLDER).filter((file) => /(?<!\.states)\.jsonl$/.test(file));
  for (const file of logs.sort()) {
    const { links } = await readExport(bytesOfFile(`${FOLDER}/${file}`));
    for await (const { entry } of links) if (entry) entries.push(entry);
  }
  return entries;
}

/** The events of the stored logs, as the API would give it to a GM. */
export async function storedEvents() {
  const entries = await storedEntries();
  // An erased one would make a poor example.
  return eventsFor(
    gm,
    entries.filter(({ digest }) => !digest),
  );
}

/** The state after each of their commands, likewise. */
export async function storedStates() {
  let state = emptyState;
  return (await storedEntries()).flatMap(({ event }) => {
    state = evolve(event.seq === 1 ? emptyState : state, event);
    return event.seq === event.command.lastSeq ? [stateFor(gm, state)] : [];
  });
}

export function commandsIn(events: ShownEvent[]) {
  return events.filter(({ type }) => type === 'command.accepted').map(({ data }) => data as { type: string });
}
