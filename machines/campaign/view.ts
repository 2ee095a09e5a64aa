import { keepWhere, mapValues } from '../core/records.js';
import { maySee, type Seat } from '../core/seat.js';
import { audienceOf, knowsOf } from '../core/sheet.js';
import { kindOf } from '../core/flow.js';
import type { State } from '../core/state.js';
import { flowKinds, parts } from './parts.js';

/** The state as one seat may see it. Every state that leaves the service passes through here. */
export function stateFor(seat: Seat, { recent, retiredPacks, ...whole }: State): State {
  const state = { ...whole, packs: whole.packs.map(({ source, ...pin }) => pin) };
  if (seat.role === 'gm') return state;
  const flows = keepWhere(state.flows, (flow) =>
    maySee(seat, kindOf({ flows: flowKinds }, flow).audience?.(state, flow)),
  );
  return parts.view(
    {
      ...state,
      characters: keepWhere(state.characters, (sheet) => maySee(seat, audienceOf(sheet))),
      flows: mapValues(flows, (flow) => kindOf({ flows: flowKinds }, flow).view(state, flow, seat)),
      seats: mapValues(state.seats, (other) => ({
        ...other,
        characters: other.characters.filter((character) => knowsOf(seat, state, character)),
      })),
    },
    seat,
  );
}
