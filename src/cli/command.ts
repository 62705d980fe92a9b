import { switchSetting } from '../settings/kinds.ts';
import type { Check, Naming, Schema } from '../settings/schema.ts';
import type { Setting } from '../settings/setting.ts';

/** A command is its settings and what it does with them. Flags and help come from the settings. */
export interface Command<V> {
  description: string;
  schema: Schema<V>;
  /** One or more arguments that are not flags, such as files. */
  operand?: { name: string; help: string };
  run(values: V, given: Given): Promise<void>;
}

export interface Given {
  /** The names of the flags that the user wrote. */
  flags: ReadonlySet<string>;
  operands: readonly string[];
}

export function defineCommand<V>(command: Command<V>): Command<V> {
  return command;
}

export const asFlag: Naming = ({ name }) => `--${name}`;

/** Bad input: one line on standard error, and exit status 2. */
export class UsageError extends Error {}

export const jsonSetting: Setting<boolean> = switchSetting({
  name: 'json',
  label: 'JSON',
  help: 'Print one JSON object instead of a table.',
  initial: false,
});

export const csvSetting: Setting<boolean> = switchSetting({
  name: 'csv',
  label: 'CSV',
  help: 'Print CSV instead of a table.',
  initial: false,
});

export const oneFormat: Check<{ json: boolean; csv: boolean }> = ({ json, csv }) =>
  json && csv
    ? {
        setting: csvSetting,
        message: (nameOf) =>
          `${nameOf(csvSetting)} and ${nameOf(jsonSetting)} cannot be used together.`,
      }
    : undefined;
