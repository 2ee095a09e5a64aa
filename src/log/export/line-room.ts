import { getHeapStatistics } from 'node:v8';

const HEAP_BYTES = getHeapStatistics().heap_size_limit;

/**
 * The most of one line that this process can take. Running out of heap can't be caught, and a line is
 * held several times over while it is parsed, checked and hashed.
 */
export const ROOM = { characters: Math.floor(HEAP_BYTES / 32), values: Math.floor(HEAP_BYTES / 2048) };

export const NO_ROOM =
  'This line needs more memory than the process has. If it is sound, raise --max-old-space-size in NODE_OPTIONS.';
