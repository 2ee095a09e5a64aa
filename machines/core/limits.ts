const KIB = 1024;

/** The most that a campaign holds, or a command brings. Each is far above what a table needs. */
export const LIMITS = {
  /** Characters in a text field. */
  text: 20_000,
  /** Characters in a name, a title or a tag. */
  name: 200,
  id: 64,
  /** Levels of lists and objects in one command. */
  nesting: 32,
  /** Items in one list of a command. */
  list: 200,
  /** The size of any number on a sheet or in an effect. */
  number: 1_000_000,
  /** Dice in one formula. */
  dice: 100,
  /** Dice that one command throws for the amounts of its effects. */
  amountDice: 1_000,
  /** Characters in an expression. */
  expression: 500,
  characters: 200,
  /** Past this many, a player may have only `seatFlows`, and the GM `gmFlows`. */
  openFlows: 100,
  seatFlows: 3,
  gmFlows: 20,
  /** Enough for every seat to have its few. */
  allFlows: 720,
  seats: 200,
  packs: 20,
  sessions: 10_000,
  /** Characters that one seat has proposed, and that wait for the GM. */
  proposals: 3,
  clocks: 100,
  /** Of one clock. */
  segments: 100,
  /** Effects that one command applies, counting each once for everyone that it lands on. */
  effects: 2_000,
  /** What one command's effects or sheets write. */
  commandBytes: 2048 * KIB,
  /** Of a campaign's state, without its packs and seats. */
  stateBytes: 4096 * KIB,
  /** Of one player's sheets, moves and intents. */
  seatBytes: 512 * KIB,
  /** Of one seat's proposed characters. */
  proposalBytes: 128 * KIB,
  /** Of one list on a sheet or on the scene, as effects fill it. */
  listBytes: 128 * KIB,
  /** A command, or a list on a sheet, that is no longer than this has room even in a full campaign. */
  shortBytes: 4 * KIB,
} as const;
