/** A server did not do as it was asked. The message is one line, for whoever ran the command. */
export class NotServed extends Error {
  constructor(
    message: string,
    /** It understood, and said no. Asking again will not help. */
    readonly refused = false,
  ) {
    super(message);
  }
}
