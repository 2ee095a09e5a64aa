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
  characters: 200,
  openFlows: 100,
  seats: 200,
  packs: 20,
} as const;
