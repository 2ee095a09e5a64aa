import { z } from 'zod';
import { textField } from '../core/fields.js';

export const untilSchema = z.enum(['action', 'scene', 'quest', 'day', 'session', 'cleared']);
export type Until = z.output<typeof untilSchema>;

/** A consequence with no number, on a character or on the scene. */
export const markSchema = z.strictObject({
  name: textField,
  until: untilSchema
    .default('scene')
    .describe('What must end for the mark to go; `cleared` waits for the GM.')
    .meta({ title: 'Until the end of the' }),
});
export type Mark = z.output<typeof markSchema>;

export function untilText(until: Until): string {
  return until === 'cleared' ? 'until the GM clears it' : `until the ${until} ends`;
}
