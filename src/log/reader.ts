import type { Seat } from '../../machines/core/seat.js';
import type { Head } from './state-cache.js';

/** A seat that has been let in, and its campaign as it stands. */
export interface Reader {
  seat: Seat;
  head: Head;
}
