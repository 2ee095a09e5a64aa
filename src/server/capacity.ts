/** How much one instance takes on. With these, its memory does not grow with the number of campaigns. */
export interface Capacity {
  cachedCampaigns: number;
  pendingRequests: number;
  streams: number;
}

export const CAPACITY = Symbol('capacity');

export const USUAL_CAPACITY: Capacity = { cachedCampaigns: 1000, pendingRequests: 2000, streams: 10_000 };
