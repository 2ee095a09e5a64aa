import { readFileSync } from 'node:fs';
import { z } from 'zod';

const manifest = readFileSync(new URL(import.meta.resolve('tablelog/package.json')), 'utf8');

export const { version: VERSION } = z.object({ version: z.string() }).parse(JSON.parse(manifest));
