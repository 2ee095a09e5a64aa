import { Client, type Transport } from '@modelcontextprotocol/client';
import { expect, onTestFinished } from 'vitest';

/** The SDK's own client, until the test ends. A `modern` one negotiates the protocol of 2026-07-28. */
export async function assistantOn(transport: Transport, modern = false) {
  const client = new Client(
    { name: 'test', version: '1' },
    modern ? { versionNegotiation: { mode: { pin: '2026-07-28' } } } : {},
  );
  await client.connect(transport);
  onTestFinished(() => client.close());

  async function call(name: string, given: Record<string, unknown> = {}, isError = false) {
    const result = await client.callTool({ name, arguments: given });
    const [{ text }] = result.content as [{ text: string }];
    expect(result.isError ?? false, text).toBe(isError);
    return text;
  }
  /** The first action in a reply, with its required needs filled in as the reply describes them. */
  function firstIn(text: string) {
    const [, action, needs = ''] = /^- (\S+~\S+) .*\n((?: {4}.*\n)*)/m.exec(text) ?? [];
    const required = [...needs.matchAll(/^ {4}(\S+): .*\[\w+, required[^\]]*\](?: (\S+))?/gm)];
    return (
      action && {
        action,
        values: Object.fromEntries(required.map(([, path, choice]) => [path, choice ?? 'So it goes.'])),
      }
    );
  }
  return { client, call, firstIn };
}
