import assert from 'node:assert/strict';
import { z } from 'zod';
import type { Decision } from '../../machines/campaign/decide.js';
import { eventKinds, foldedStateSchema } from '../../machines/campaign/schemas.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { stored } from './replay.js';

const dataSchemas = new Map(eventKinds.map((kind) => [kind.type, kind.data]));

/** What a template prints when it is handed the wrong thing, or is never filled in. */
const GARBLED = /undefined|\bNaN\b|\bnull\b|\[object |\{\$/;

export function checkShapes({ state, events }: Decision): void {
  checkFit(foldedStateSchema, state, 'The state');
  for (const event of stored(events)) {
    const schema = dataSchemas.get(event.type);
    assert.ok(schema, `${event.type} is not among the published events.`);
    checkFit(schema, event.data, event.type);
    checkWords(sentenceOf(event), event.type);
  }
}

export function checkFit(schema: z.ZodType, value: unknown, what: string): void {
  const { error } = schema.safeParse(value);
  if (error) assert.fail(`${what} does not fit its schema:\n${z.prettifyError(error)}`);
}

export function checkWords(text: string, what: string): void {
  assert.ok(text.trim() && !GARBLED.test(text), `${what} reads "${text}".`);
}
