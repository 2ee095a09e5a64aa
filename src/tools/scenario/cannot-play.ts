/** The server is not fit to play on. The message is one line, for whoever ran the command. */
export class CannotPlay extends Error {}
