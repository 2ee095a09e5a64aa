/** An event as the seat that sent the command gets it. */
export interface ToldEvent {
  seq: number;
  type: string;
  version: number;
  data: unknown;
  text: string;
}

export interface Refused {
  code: string;
  detail: string;
}

export type Reply = { events: ToldEvent[] } | { refused: Refused };

export interface SeatDriver {
  send(command: Record<string, unknown>): Promise<Reply>;
}

/** One campaign to play a scenario in. */
export interface ScenarioDriver {
  gm: SeatDriver;
  seatPlayer(character: string): Promise<SeatDriver>;
  /** As the GM sees it. */
  state(): Promise<unknown>;
  /** What it takes to have this game again: the seed of its dice, or where a server keeps it. */
  origin: { seed: string } | { url: string; token: string };
}

export type OpenDriver = (
  campaign: Record<string, unknown>,
) => Promise<ScenarioDriver | { refused: Refused }>;
