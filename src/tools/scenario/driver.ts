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

export interface Sender {
  send(command: unknown): Promise<Reply>;
}

/** One campaign to play a scenario in. */
export interface Table {
  gm: Sender;
  seatPlayer(character: string): Promise<Sender>;
  /** As the GM sees it. */
  state(): Promise<unknown>;
  /** What it takes to have this game again: the seed of its dice, or where a server keeps it. */
  origin: { seed: string } | { url: string; token: string };
}

export type OpenTable = (campaign: Record<string, unknown>) => Promise<Table | { refused: Refused }>;
