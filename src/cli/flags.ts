import { Command as Parser, CommanderError, Option } from 'commander';
import { type AnySetting, entriesOf, readSettings } from '../settings/schema.ts';
import { quote } from '../text/quote.ts';
import { asFlag, type Command, type Given, UsageError } from './command.ts';

function optionFor(setting: AnySetting): Option {
  if (!setting.placeholder) return new Option(asFlag(setting), setting.help);
  const initial = setting.initialText ?? setting.format(setting.initial());
  return new Option(
    `${asFlag(setting)} <${setting.placeholder}>`,
    `${setting.help} Takes ${setting.accepts}. Default: ${initial}.`,
  );
}

/** Commander's messages, on one line and with what the flag accepts. */
function usageMessage(
  error: CommanderError,
  settings: readonly AnySetting[],
  name: string,
): string {
  const flag = /'(--[\w-]+)/.exec(error.message)?.[1];
  const setting = settings.find((candidate) => asFlag(candidate) === flag);
  if (setting) {
    return `${flag} ${setting.placeholder ? `needs a value: ${setting.accepts}` : 'takes no value'}.`;
  }
  const message = error.message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ');
  return `${message.replace(/\.$/, '')}. See baccarat-lab ${name} --help.`;
}

/** Reads a command's arguments. If they ask for help, it returns that text instead. */
export function readFlags<V>(
  name: string,
  command: Command<V>,
  args: readonly string[],
): { values: V; given: Given } | string {
  let help = '';
  const settings = entriesOf(command.schema).map(([, setting]) => setting as AnySetting);
  const parser = new Parser(`baccarat-lab ${name}`)
    .description(command.description)
    .helpOption('-h, --help', 'Show this help.')
    .allowExcessArguments()
    .configureOutput({ outputError: () => undefined, writeOut: (text) => (help += text) })
    .exitOverride();
  if (command.operand) parser.argument(`<${command.operand.name}...>`, command.operand.help);

  const texts: Record<string, string> = {};
  for (const setting of settings) {
    parser.addOption(optionFor(setting)).on(`option:${setting.name}`, (text?: string) => {
      // Commander would take the next flag for the value.
      if (settings.some((other) => asFlag(other) === text)) {
        throw new UsageError(`${asFlag(setting)} needs a value: ${setting.accepts}.`);
      }
      texts[setting.name] = text ?? 'on';
    });
  }
  try {
    parser.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return help;
    throw new UsageError(usageMessage(error, settings, name));
  }

  const extra = command.operand ? undefined : parser.args.at(0);
  if (extra !== undefined) {
    throw new UsageError(`${quote(extra)} is not a flag. See baccarat-lab ${name} --help.`);
  }
  const { values, problems } = readSettings(command.schema, texts);
  if (problems.length > 0) throw new UsageError(problems[0].message(asFlag));
  return { values, given: { flags: new Set(Object.keys(texts)), operands: parser.args } };
}
