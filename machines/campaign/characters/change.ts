import { SHEETS } from '../../common/groups.js';
import { playersEditSheets } from '../../common/sheet.js';
import { characterDowned, characterRecovered, glimpse } from '../../common/wounds.js';
import { defineCommand, mayListFor, type Proposal } from '../../core/command.js';
import { idField } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { doing } from '../../core/plan.js';
import { isList, isRecord, keepWhere, mapValues, sameJson, without } from '../../core/records.js';
import { forbidden, Refusal, type Verdict } from '../../core/refusal.js';
import { refuseSheet } from '../../core/room.js';
import { GM } from '../../core/seat.js';
import { findOwnSheet, knownSheets, type Sheet, sheetOf } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { asEntered } from '../../core/veil.js';
import { games } from '../../games/games.js';
import { amountsOn } from '../state/names-in-play.js';
import { enter, entryFields } from '../state/sheets.js';
import { changesWithin } from '../state/differences.js';
import {
  characterChanged,
  characterConcealed,
  characterRevealed,
  characterSighted,
  characterUnveiled,
  characterVeiled,
} from './events.js';
import { refuseTelltale, STRANGER, telltaleWords } from './naming.js';
import { refusePlayersChange, refuseTheGms, WITHOUT_THE_GMS } from './ownership.js';
import { scaleFields } from './scale-fields.js';

function refuseEditor({ state, seat }: Moment): Verdict {
  return seat.role === 'gm' || playersEditSheets.of(state)
    ? undefined
    : forbidden('Only a GM can change a sheet, unless the GM turns on the setting playersEditSheets.');
}

function detailsOf(
  earlier: Record<string, unknown>,
  changes: Record<string, unknown>,
): Record<string, string[]> | undefined {
  const parts = keepWhere(changes, (value) => isList(value) || isRecord(value));
  const details = mapValues(parts, (value, field) => changesWithin(earlier[field], value));
  return Object.keys(details).length > 0 ? details : undefined;
}

/** Each secret is drawn before the change, and lifted after it. */
function recordChange(table: Table, before: Sheet, after: Sheet): void {
  const { id: character } = before;
  const { hidden, veiled, down, ...rest } = after;
  const veils = veiled && !before.veiled;
  const earlier: Record<string, unknown> = { ...before, ...(veils && { alias: after.alias }) };
  const changes = keepWhere<unknown>(
    rest,
    (value, field) => value !== undefined && !sameJson(value, earlier[field]),
  );
  const lifted = before.maxWounds !== undefined && after.maxWounds === undefined ? 'maxWounds' : undefined;
  const player = table.seat.role === 'gm' ? undefined : table.seat.name;

  if (hidden && !before.hidden) {
    games.conceal(table, character);
    table.record(characterConcealed, { character });
  }
  if (veils) table.record(characterVeiled, { character, alias: after.alias ?? after.name });
  if (lifted || Object.keys(changes).length > 0)
    table.record(characterChanged, {
      character,
      changes,
      lifted,
      details: detailsOf(earlier, changes),
      player,
    });
  if (after.wounds !== before.wounds) glimpse(table, after, after.wounds - before.wounds);
  if (down !== before.down) table.record(down ? characterDowned : characterRecovered, { character });
  if (before.veiled && !veiled)
    table.record(characterUnveiled, { character, sheet: { ...after, hidden: hidden || before.hidden } });
  if (!before.hidden || hidden) return;
  table.record(characterRevealed, { character, sheet: after });
  if (veiled) table.record(characterSighted, { character });
}

function* proposeChanges(moment: Moment, shown: Sheet): Iterable<Proposal> {
  const sheet = asEntered(shown);
  const { id: character, name, veiled } = sheet;
  const isGm = moment.seat.role === 'gm';
  yield {
    for: isGm ? GM : character,
    title: `Change ${name}'s sheet`,
    fixed: { character },
    examples: [{ name }],
    present: () => ({ ...sheet, ...amountsOn(moment, sheet) }),
    narrow: () => ({ ...scaleFields(moment), ...(!isGm && WITHOUT_THE_GMS) }),
    ...(!isGm && { place: 'last' }),
  };
  if (veiled && isGm)
    yield {
      for: GM,
      title: `Lift the veil: ${shown.name} is ${name}`,
      fixed: { character, veiled: false },
      narrow: () => mapValues(without(entryFields, 'veiled'), () => undefined),
    };
}

export const change = defineCommand({
  type: 'character.change',
  summary: 'Change a sheet, or hide, veil or reveal its character. What is left out stays as it was.',
  by: 'player',
  group: SHEETS,
  fields: { character: idField, ...entryFields },
  check(moment, entry) {
    const found = refuseEditor(moment) ?? findOwnSheet(moment, entry.character);
    if (found instanceof Refusal) return found;
    const before = asEntered(found);
    // The table knows the name of one who was in sight, and only the numbers are news.
    const isKnown = !before.hidden && !before.veiled;
    const alias = entry.alias ?? before.alias ?? (isKnown ? before.name : STRANGER);
    const after =
      refuseTheGms(moment, before, entry) ??
      enter(moment, before, entry.veiled ? { ...entry, alias } : entry);
    if (after instanceof Refusal) return after;
    const isNamedAnew = !before.veiled || before.name !== after.name || before.group !== after.group;
    return (
      refusePlayersChange(moment, before, after) ??
      (before.hidden && !before.veiled ? refuseTelltale(after) : undefined) ??
      refuseSheet(moment.state, after) ??
      doing((table) => {
        if (!isKnown && isNamedAnew) table.warn(...telltaleWords(after));
        recordChange(table, before, after);
      })
    );
  },
  propose: (moment) =>
    (refuseEditor(moment) ? [] : knownSheets(moment))
      .filter(({ id }) => moment.seat.role === 'gm' || mayListFor(moment, id))
      .map(({ id }) => ({
        standing: id,
        propose: (then) => proposeChanges(then, sheetOf(then.state, id)),
      })),
  absences(moment) {
    const refusal = refuseEditor(moment);
    return refusal ? [{ title: 'Change your sheet', why: refusal.detail }] : [];
  },
});
