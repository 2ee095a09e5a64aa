import type { Action } from '../../../machines/campaign/actions.js';
import type { Waiting } from '../../../machines/campaign/waiting.js';
import { remembered } from '../../../machines/core/remembered.js';
import type { Position } from '../../../machines/core/state.js';
import type { ShownEvent } from '../../log/shown-event.js';
import type { Operation } from '../../../machines/core/json-patch.js';

export const EVENT_STREAM = 'text/event-stream';
export const HEARTBEAT = ': heartbeat\n\n';

/** JSON escapes line breaks, so the data is always one line. */
export const eventMessage = remembered(
  (event: ShownEvent): string => `id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`,
);

/** These have no id, so `Last-Event-ID` always names an event that the reader got. */
function named(name: string): (data: object) => string {
  return (data) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

export const headMessage: (head: { seq: number; waiting: Waiting[] }) => string = named('head');
export const restoredMessage: (place: { after: number }) => string = named('restored');
export const viewMessage: (view: Position & { actions: Action[] }) => string = named('view');
export const patchMessage: (change: { seq: number; patch: Operation[] }) => string = named('patch');
