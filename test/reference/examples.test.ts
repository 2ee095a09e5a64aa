import { expect, it } from 'vitest';
import { parts } from '../../machines/campaign/parts.js';
import { commandsIn, storedEvents, storedStates } from './stored-events.js';
import { unplayedCommands } from './unplayed-commands.js';

const READABLE_LENGTH = 400;

/** The one that shows most fields and can still be read at a glance, or else the shortest. */
function bestOf<T>(candidates: T[], bodyOf: (candidate: T) => unknown) {
  const worth = (candidate: T) => {
    const { length } = JSON.stringify(bodyOf(candidate));
    return length > READABLE_LENGTH ? -length : Object.keys(bodyOf(candidate) as object).length;
  };
  return candidates.toSorted((a, b) => worth(b) - worth(a))[0];
}

function linesOf<T extends { type: string }>(
  kinds: readonly { type: string }[],
  candidates: T[],
  bodyOf: (candidate: T) => unknown,
) {
  const lines = kinds.map(({ type }) => {
    const ofType = candidates.filter((candidate) => candidate.type === type);
    expect.soft(ofType, `${type} is in no stored log, nor in unplayed-commands.ts`).not.toEqual([]);
    return `    "${type}": ${JSON.stringify(bestOf(ofType, bodyOf))}`;
  });
  return lines.filter((line) => !line.endsWith('undefined')).join(',\n');
}

it('has the examples that `npm run reference` draws from the stored logs', async () => {
  const played = await storedEvents();
  const commands = linesOf(parts.commands, [...commandsIn(played), ...unplayedCommands], (sent) => sent);
  const events = linesOf(parts.events, played, ({ data }) => data);
  const states = await storedStates();
  const opened = states.flatMap(({ flows }) => Object.values(flows));
  const firstOf = (kind: string) => JSON.stringify(opened.find((flow) => flow.kind === kind));
  const flows = parts.flows.map(({ kind }) => `    "${kind}": ${firstOf(kind)}`).join(',\n');
  const state = JSON.stringify(states.find(({ characters }) => Object.keys(characters).length > 0));
  await expect(
    `{\n  "commands": {\n${commands}\n  },\n  "events": {\n${events}\n  },\n` +
      `  "flows": {\n${flows}\n  },\n  "state": ${state}\n}\n`,
  ).toMatchFileSnapshot('../../src/http/openapi/examples.json');
});
