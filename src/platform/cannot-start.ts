/** Something that whoever starts the server can put right. The message is one line, and says how. */
export class CannotStart extends Error {}
