import { kindOf } from '../core/flow.js';
import { keepWhere, mapValues, own } from '../core/records.js';
import { remembered } from '../core/remembered.js';
import { maySee, type Seat } from '../core/seat.js';
import { knowsOf, type Roster } from '../core/sheet.js';
import type { State } from '../core/state.js';
import { flowKinds, parts } from './parts.js';
import { sheetFor } from './state/sheets.js';
import { unusedAt } from './state/unused.js';

type Flow = State['flows'][string];

/** Filters for one seat. A part that has not changed gets the same object again, so comparing it costs nothing. */
interface Sight {
  roster: Roster;
  sheets: (sheets: State['characters']) => State['characters'];
  flow: (flow: Flow) => Flow;
  seats: (seats: State['seats']) => State['seats'];
}

const kinds = { flows: flowKinds };
const sights = new WeakMap<Seat, Sight>();
const pinsOf = remembered((packs: State['packs']) => packs.map(({ source, ...pin }) => pin));

function sameRoster({ characters: a }: Roster, { characters: b }: Roster): boolean {
  if (a === b) return true;
  const ids = Object.keys(a);
  return (
    ids.length === Object.keys(b).length &&
    ids.every((id) => a[id]?.hidden === own(b, id)?.hidden && a[id]?.veiled === own(b, id)?.veiled)
  );
}

/** It serves until a character comes, goes, or is hidden, veiled or shown. */
function sightOf(seat: Seat, { characters }: Roster): Sight {
  const roster = { characters };
  const kept = sights.get(seat);
  if (kept && sameRoster(kept.roster, roster)) return kept;

  const isKnown = (character: string): boolean => knowsOf(seat, roster, character);
  const sight: Sight = {
    roster,
    sheets: Object.values(characters).every(({ id, veiled }) => !veiled && isKnown(id))
      ? (sheets) => sheets
      : remembered((sheets) =>
          mapValues(
            keepWhere(sheets, (_sheet, id) => isKnown(id)),
            (sheet) => sheetFor(seat, sheet),
          ),
        ),
    flow: remembered((flow) => kindOf(kinds, flow).view(roster, flow, seat)),
    seats: remembered((seats) =>
      mapValues(seats, (other) => ({ ...other, characters: other.characters.filter(isKnown) })),
    ),
  };
  sights.set(seat, sight);
  return sight;
}

/** The state as one seat may see it. Every state that leaves the service passes through here. */
export function stateFor(seat: Seat, folded: State): State {
  const { recent, retiredPacks, numbering, departed, origin, lastNotes, externalIds, ...whole } = folded;
  const unused = unusedAt({ state: whole, seat });
  const state = { ...whole, packs: pinsOf(whole.packs), ...(unused && { unused }) };
  const sight = sightOf(seat, state);
  if (seat.role === 'gm') return { ...state, characters: sight.sheets(state.characters) };
  const flows = keepWhere(state.flows, (flow) => maySee(seat, kindOf(kinds, flow).audience?.(state, flow)));
  return parts.view(
    {
      ...state,
      characters: sight.sheets(state.characters),
      flows: mapValues(flows, sight.flow),
      seats: sight.seats(state.seats),
    },
    seat,
  );
}
