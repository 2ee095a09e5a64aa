import { z } from 'zod';
import { defineEvent, type GameEvent } from './event.js';

export const warningSchema = z.strictObject({
  code: z.string().describe('Its kind, such as `unknown-attribute`. Later releases add kinds.'),
  message: z.string().describe('A sentence for whoever sent the command.'),
  path: z.string().optional().describe('The field that it is about, such as `attributes.wilpower`.'),
  nearest: z.string().optional().describe('The known name that was probably meant.'),
});

/** Something in an accepted command that its sender may not have meant. A rule gives one with `Table.warn`. */
export type Warning = z.output<typeof warningSchema>;

export const warningsField = z.array(warningSchema).describe('What the sender may not have meant.');

/** The log keeps them, so that a command that is sent again with its key gets the same ones. */
export const commandWarned = defineEvent({
  type: 'command.warned',
  telling: () => 'bookkeeping',
  data: { warnings: warningsField },
  sentence: ({ warnings }) => warnings.map(({ message }) => message).join(' '),
});

export function warningsIn(events: readonly Pick<GameEvent, 'type' | 'data'>[]): Warning[] {
  return events.flatMap(({ type, data }) =>
    type === commandWarned.type ? commandWarned.data.parse(data).warnings : [],
  );
}
