/** What one reply's list may come to, as JSON. */
export const REPLY_BYTES = 2 * 1024 * 1024;

/** It stops counting once they are too large for any reply. */
export function bytesOf(items: readonly unknown[]): number {
  let bytes = 0;
  for (const item of items) {
    if (bytes <= REPLY_BYTES) bytes += Buffer.byteLength(JSON.stringify(item));
  }
  return bytes;
}

/** Only what the seat is sent takes room, so where a page ends tells nothing of a secret's size. */
export class ReplyRoom {
  private used = 0;

  /** False if there is no room. The first always has room, so that paging moves on. */
  take(bytes: number): boolean {
    if (this.used > 0 && this.used + bytes > REPLY_BYTES) return false;
    this.used += bytes;
    return true;
  }
}
