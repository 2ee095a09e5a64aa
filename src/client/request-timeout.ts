import { TablelogError } from './error.js';

/** One request's hold on the network. A dead connection is often just silent, so each wait has a limit. */
export class RequestTimeout {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;

  constructor(
    private readonly timeoutMs: number | undefined,
    private readonly caller?: AbortSignal,
  ) {
    caller?.throwIfAborted();
    caller?.addEventListener('abort', this.close);
  }

  /** A failure comes out as a `TablelogError`, unless the caller aborted. */
  async wait<Result>(work: () => Promise<Result>): Promise<Result> {
    const timer = this.timeoutMs === undefined ? undefined : setTimeout(this.close, this.timeoutMs);
    try {
      return await work();
    } catch (cause) {
      this.caller?.throwIfAborted();
      if (cause instanceof TablelogError) throw cause;
      const what = this.signal.aborted ? 'did not answer in time' : 'is out of reach';
      throw new TablelogError('unreachable', `The server ${what}.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  readonly close = (): void => {
    this.caller?.removeEventListener('abort', this.close);
    this.controller.abort();
  };
}
