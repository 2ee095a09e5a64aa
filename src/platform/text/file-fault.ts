/** What is wrong with a file that someone wrote. The message starts with a place that an editor can open. */
export class FileFault extends Error {
  constructor(
    file: string,
    readonly line: number | undefined,
    readonly fault: string,
  ) {
    super(`${line === undefined ? file : `${file}:${line}`}: ${fault}`);
  }
}
