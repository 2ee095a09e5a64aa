import { readdirSync } from 'node:fs';
import { eventsFor, type ShownEvent } from '../../src/events/shown-event.js';
import { bytesOfFile } from '../../src/export/export-file.js';
import { readExport } from '../../src/export/read-export.js';

const FOLDER = 'test/stored';
const gm = { id: 'gm', name: 'GM', role: 'gm' as const, characters: [] };

/** Every event of the stored logs, as the API would give it to a GM. */
export async function storedEvents() {
  const events: ShownEvent[] = [];
  const logs = readdirSync(FOLDER).filter((file) => /(?<!\.states)\.jsonl$/.test(file));
  for (const file of logs.sort()) {
    const { links } = await readExport(bytesOfFile(`${FOLDER}/${file}`));
    for await (const { entry } of links) if (entry) events.push(...eventsFor(gm, [entry]));
  }
  return events;
}

export function commandsIn(events: ShownEvent[]) {
  return events.filter(({ type }) => type === 'command.accepted').map(({ data }) => data as { type: string });
}
