import { getHeapStatistics } from 'node:v8';

export const MIB = 2 ** 20;

/** How much one instance takes on. With these, its memory does not grow with the number of campaigns. */
export interface Capacity {
  cachedCampaigns: number;
  /** Of the states in the cache, as JSON. Those that streams follow may come to as much again. */
  stateBytes: number;
  pendingRequests: number;
  streams: number;
  /** Of bodies that have yet to be answered, and replies that have yet to be sent. */
  heldBytes: number;
}

export const CAPACITY = Symbol('capacity');

const HEAP = getHeapStatistics().heap_size_limit;

export const USUAL_CAPACITY: Capacity = {
  cachedCampaigns: 1000,
  stateBytes: Math.floor(HEAP / 16),
  pendingRequests: 2000,
  streams: 10_000,
  heldBytes: Math.min(64 * MIB, Math.floor(HEAP / 8)),
};
