import { Command, Option } from 'commander';
import { serverOption } from './server-option.js';

export function mcpCommand(): Command {
  return new Command('mcp')
    .description('let an assistant take a seat, over MCP on standard input and output')
    .argument('<campaign>', "the campaign's id")
    .addOption(serverOption())
    .addOption(
      new Option('--token <token>', "a seat's token; the assistant sees and does what that seat may")
        .env('TABLELOG_TOKEN')
        .makeOptionMandatory(),
    )
    .action(serveSeat);
}

async function serveSeat(id: string, { url, token }: { url: string; token: string }): Promise<void> {
  const [{ serveStdio }, { connect }, { mcpServerFor }] = await Promise.all([
    import('@modelcontextprotocol/server/stdio'),
    import('../tools/transfer/connect.js'),
    import('../tools/mcp/server.js'),
  ]);
  // An assistant would rather hear that the server is away than wait a minute for it.
  const campaign = connect({ url, retries: 2 }).campaign({ id, token });
  serveStdio(() => mcpServerFor(campaign));
}
