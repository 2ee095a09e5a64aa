import type { SeatDriver, ScenarioDriver } from './driver.js';

/**
 * A seat for each character that a step is sent `as`. A player sits down as soon as the character exists,
 * not at their first step, because the rules treat a character with no player as the GM's.
 */
export class Players {
  private readonly seats = new Map<string, SeatDriver>();
  private present: string[] = [];

  constructor(
    private readonly driver: ScenarioDriver,
    private readonly played: ReadonlySet<string | undefined>,
  ) {}

  async seat(characters: string[]): Promise<void> {
    const arrivals = characters.filter((id) => this.played.has(id) && !this.present.includes(id));
    for (const id of arrivals) this.seats.set(id, await this.driver.seatPlayer(id));
    this.present = characters;
  }

  of(character: string): SeatDriver | undefined {
    return this.seats.get(character);
  }
}
