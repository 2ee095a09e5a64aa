import type { Sender, Table } from './table.js';

/**
 * A seat for each character that a step is sent `as`. A player sits down as soon as the character exists,
 * not at their first step, because the rules treat a character with no player as the GM's.
 */
export class Players {
  private readonly senders = new Map<string, Sender>();
  private present: string[] = [];

  constructor(
    private readonly table: Table,
    private readonly played: ReadonlySet<string | undefined>,
  ) {}

  async seat(characters: string[]): Promise<void> {
    const arrivals = characters.filter((id) => this.played.has(id) && !this.present.includes(id));
    for (const id of arrivals) this.senders.set(id, await this.table.seatPlayer(id));
    this.present = characters;
  }

  of(character: string): Sender | undefined {
    return this.senders.get(character);
  }
}
