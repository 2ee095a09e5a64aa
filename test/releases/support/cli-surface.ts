import { Command } from 'commander';
import { vi } from 'vitest';

/** A line for each thing that a script can type or set, and one for each that it must. */
export async function cliSurface() {
  // The entry point runs as it is imported, so it is stopped where it would read its arguments.
  const parse = vi.spyOn(Command.prototype, 'parseAsync').mockReturnThis();
  await import('../../../src/cli/main.js');
  const [program] = parse.mock.contexts as Command[];
  parse.mockRestore();

  const commands = withSubcommands(program!, program!.name());
  return { offers: commands.flatMap(offersOf), demands: commands.flatMap(demandsOf) };
}

type Named = [name: string, command: Command];

function withSubcommands(command: Command, name: string): Named[] {
  return [
    [name, command],
    ...command.commands.flatMap((sub) => withSubcommands(sub, `${name} ${sub.name()}`)),
  ];
}

function offersOf([name, { registeredArguments, options }]: Named) {
  const operands = registeredArguments.flatMap(({ argChoices = [], variadic }, index) =>
    ['', ...argChoices, ...(variadic ? ['...'] : [])].map((value) => `argument ${index + 1} ${value}`),
  );
  const flags = options.flatMap(({ long, short, required, optional, argChoices = [], envVar }) => [
    ...[long, short].flatMap((flag) => (flag ? `${flag}${required || optional ? ' VALUE' : ''}` : [])),
    ...argChoices.map((choice) => `${long} ${choice}`),
    ...(envVar ? [`${long} from ${envVar}`] : []),
  ]);
  return ['', ...operands, ...flags].map((offer) => `${name} ${offer}`.trim());
}

function demandsOf([command, { registeredArguments, options }]: Named) {
  return [
    ...registeredArguments.flatMap(({ required }, index) => (required ? `argument ${index + 1}` : [])),
    ...options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
  ].map((demand) => ({ command, demand }));
}
