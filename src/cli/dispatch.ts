import { version } from '../../package.json';
import { eitherOf } from '../settings/kinds.ts';
import { messageOf, printable, quote } from '../text/quote.ts';
import { type Command, UsageError } from './command.ts';
import { readFlags } from './flags.ts';
import { print, table } from './output.ts';

/** Every file in commands/ is a command of that name, and only the one asked for is loaded. */
const commands = new Map(
  Object.entries(import.meta.glob<Command<unknown>>('./commands/*.ts', { import: 'command' })).map(
    ([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load],
  ),
);

async function overview(): Promise<string> {
  const rows = await Promise.all(
    [...commands].map(async ([name, load]) => [`  ${name}`, (await load()).description]),
  );
  return (
    `Usage: baccarat-lab [command] [options]\n\nCommands:\n${table(rows, 2)}\n` +
    'With no command, it serves the site. Every command has --help.\n'
  );
}

async function main(args: string[]): Promise<void> {
  const [first = '', ...rest] = args;
  if (['--version', '-V'].includes(first)) return print(`${version}\n`);
  if (first === 'help' && rest.length > 0) return main([rest[0], '--help']);
  if (['--help', '-h', 'help'].includes(first)) return print(await overview());

  const named = args.length > 0 && !first.startsWith('-');
  const name = named ? first : 'serve';
  const command = await commands.get(name)?.();
  if (!command) {
    throw new UsageError(
      `The command must be ${eitherOf([...commands.keys()])}, not ${quote(name)}.`,
    );
  }
  const read = readFlags(name, command, named ? rest : args);
  await (typeof read === 'string' ? print(read) : command.run(read.values, read.given));
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`baccarat-lab: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`baccarat-lab: ${printable(messageOf(error))}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
