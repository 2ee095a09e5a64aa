import { createContext, useContext } from 'react';
import type { Campaign, Seat, Table } from 'tablelog/client';

/** One seat at one campaign, kept up to date. */
export interface Sitting {
  campaign: Campaign;
  seat: Seat;
  /** The present. While offline, it is the table as last seen. */
  table: Table;
  online: boolean;
  /** Leads every query key, so that no seat is shown what was fetched for another. */
  scope: string;
}

export const SittingContext = createContext<Sitting | undefined>(undefined);

export function useSitting(): Sitting {
  const sitting = useContext(SittingContext);
  if (!sitting) throw new Error('This view needs a campaign around it.');
  return sitting;
}
