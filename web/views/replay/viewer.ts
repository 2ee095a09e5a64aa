import { createContext, useContext } from 'react';
import type { Campaign, Seat } from 'tablelog/client';

/** The seat through whose eyes the replay is seen: one's own, or one that a GM has borrowed. */
export interface Viewer {
  campaign: Campaign;
  seat: Seat;
  borrowed: boolean;
  /** Leads every query key in the replay. */
  scope: string;
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error('This needs the replay around it.');
  return viewer;
}
