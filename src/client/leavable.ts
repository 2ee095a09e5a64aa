/**
 * A generator whose `return` works at once. A plain one queues it behind a pending `next`, which at a
 * quiet table would keep the connection open for good.
 */
export function leavable<Item>(
  caller: AbortSignal | undefined,
  items: (signal: AbortSignal) => AsyncIterable<Item>,
): AsyncGenerator<Item, void> {
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();

  async function* run(): AsyncGenerator<Item, void> {
    if (caller?.aborted) return;
    caller?.addEventListener('abort', leave);
    try {
      yield* items(leaving.signal);
    } finally {
      caller?.removeEventListener('abort', leave);
    }
  }

  const generator = run();
  const finish = generator.return.bind(generator);
  generator.return = (value) => {
    leave();
    return finish(value);
  };
  return generator;
}
