import type { Waiting } from '../../machines/campaign/waiting.js';
import type { ShownEvent } from '../events/shown-event.js';

export const EVENT_STREAM = 'text/event-stream';
export const HEARTBEAT = ': heartbeat\n\n';

/** JSON escapes line breaks, so the data is always one line. */
export function eventMessage(event: ShownEvent): string {
  return `id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`;
}

/** It has no id, so `Last-Event-ID` always names an event that the reader got. */
export function headMessage(head: { seq: number; waiting: Waiting[] }): string {
  return `event: head\ndata: ${JSON.stringify(head)}\n\n`;
}
