import { emptyState, evolve } from '../../../machines/campaign/evolve.js';
import { commandAccepted } from '../../../machines/campaign/parts.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { sameJson } from '../../../machines/core/records.js';
import type { State } from '../../../machines/core/state.js';
import { SessionTurns } from '../../log/audit/session-turns.js';
import { refuseUnplayable } from '../../log/playable.js';
import { blamingFile, ExportFault, type Place, unlessFaulty } from '../../log/export/export-fault.js';
import { packsInUse } from '../../log/export/packs-in-use.js';
import type { Export } from '../../log/export/read-export.js';
import type { DatedEvent } from '../../log/chain.js';
import type { Step } from './campaign-copier.js';
import { refuseUnsound } from './check-state.js';

const NOT_WHOLE = "Only a GM's export holds every event. This one can be verified, but not imported.";

/** Anyone can compute a chain of hashes, so a sound one proves nothing of the game in it. This checks that. */
export async function* importedSteps(
  rules: Rulebook,
  { header, headerLine, links }: Export,
): AsyncGenerator<Step> {
  const top = { line: headerLine };
  if (header.scope.role !== 'gm') throw new ExportFault(top, NOT_WHOLE);

  let state = emptyState;
  let checked = emptyState;
  const turns = new SessionTurns();
  for await (const link of links) {
    const { entry, ...place } = link;
    if (!entry) throw new ExportFault(place, NOT_WHOLE);
    turns.hear(link);
    state = folded(place, state, entry.event);
    if (place.seq === entry.event.command.lastSeq) {
      blamingFile(place, "The state after this command can't be shown", () =>
        unlessFaulty(place, refuseUnsound(rules, state, checked)),
      );
      checked = state;
    }
    if (place.seq === header.head.seq)
      unlessFaulty(place, await refuseUnplayable(rules, { seq: place.seq, state }));
    yield { entry, state };
  }

  if (!sameJson(header.packs, packsInUse(state.packs))) {
    throw new ExportFault(
      top,
      "The header's packs are not those that the log names, or a built-in one differs from this release's.",
    );
  }
}

function folded(place: Place, before: State, event: DatedEvent): State {
  if ((event.type === commandAccepted.type) !== (event.seq === event.command.firstSeq))
    throw new ExportFault(place, `A command has one ${commandAccepted.type}, as its first event.`);
  const state = blamingFile(place, 'The event does not follow from those before it', () =>
    evolve(before, event),
  );
  if (event.session !== state.session.number)
    throw new ExportFault(
      place,
      `The event names session ${event.session} in session ${state.session.number}.`,
    );
  return state;
}
