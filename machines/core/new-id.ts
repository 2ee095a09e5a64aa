import { forbidden, type Verdict } from './refusal.js';
import type { Seat } from './seat.js';
import type { Table } from './table.js';
import { freshId } from './words.js';

/** No player can ask for such an id, so none can learn whether it is taken. */
const SECRET = 'gm-secret-';

export function refuseSecretId({ role }: Seat, id: string | undefined): Verdict {
  return role !== 'gm' && id?.startsWith(SECRET)
    ? forbidden(`Only a GM can give an id that starts with "${SECRET}". Choose another, or leave it out.`)
    : undefined;
}

/** An id for a thing that begins now, which none of `others` has. */
export function madeId(table: Table, kind: string, others: object, secret: boolean): string {
  return freshId(`${secret ? SECRET : ''}${kind}-${table.nextSeq}`, kind, (id) => Object.hasOwn(others, id));
}
