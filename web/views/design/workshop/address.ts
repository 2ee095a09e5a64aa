import { useSearchParams } from 'wouter';
import { MODIFIERS, type Roll } from './roll';

export type Panel = 'steps' | 'odds' | 'play';

/** What the address says of how to look at a machine. It stays as one goes from machine to machine. */
export interface Look extends Roll {
  panel: Panel;
  /** The full drawing is shown in place of the overview. */
  full: boolean;
  /** With none, the whole campaign. */
  session?: number;
}

function lookIn(search: URLSearchParams): Look {
  const [panel, modifier, session] = [search.get('panel'), search.get('modifier'), search.get('session')];
  return {
    panel: panel === 'odds' || panel === 'play' ? panel : 'steps',
    full: search.get('full') === 'true',
    modifier: Math.min(MODIFIERS.max, Math.max(MODIFIERS.min, Math.trunc(Number(modifier)) || 0)),
    advantage: search.get('advantage') === 'true',
    disadvantage: search.get('disadvantage') === 'true',
    session: session && /^[1-9]\d{0,5}$/.test(session) ? Number(session) : undefined,
  };
}

export function useLook(): [Look, (change: Partial<Look>) => void] {
  const [search, setSearch] = useSearchParams();
  const look = lookIn(search);
  function change(part: Partial<Look>): void {
    const said = Object.entries({ ...look, ...part }).filter(([, value]) => value && value !== 'steps');
    setSearch(new URLSearchParams(said.map(([name, value]) => [name, String(value)])), { replace: true });
  }
  return [look, change];
}

export function machinePath(id: string): string {
  return `/machines/${encodeURIComponent(id)}`;
}
