// Some of a short list of values, written with slashes and ranges: `0-3/7/stood`.

import { quote } from '../text/quote.ts';
import { eitherOf } from './kinds.ts';
import { Refusal } from './setting.ts';

function expand(part: string): string[] {
  const [, first, last] = /^(\d)-(\d)$/.exec(part)?.map(Number) ?? [];
  if (!(first <= last)) return [part];
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** The chosen values, in the order of `all`. `owner` says in a refusal what they were for. */
export function parseValueList(
  text: string,
  all: readonly string[],
  owner: string,
): string[] | Refusal {
  const chosen = text.split('/').flatMap(expand);
  const stranger = chosen.find((value) => !all.includes(value));
  if (stranger === undefined) return all.filter((value) => chosen.includes(value));
  const takes = eitherOf(formatValueList(all).replace('-', ' to ').split('/'));
  return new Refusal(`${owner} takes ${takes}, and ${quote(stranger)} is not among them`);
}

/** Three or more digits in a row become a range. */
export function formatValueList(values: readonly string[]): string {
  const runs: string[][] = [];
  values.forEach((value, index) => {
    if (Number(value) === Number(values[index - 1]) + 1) runs[runs.length - 1].push(value);
    else runs.push([value]);
  });
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join('/'))).join('/');
}

/** The comma-separated items of some text, in lower case and without spaces. */
export function itemsOf(text: string): string[] {
  const tidy = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([:/-]) ?/g, '$1');
  return tidy.split(/[ ,]/).filter(Boolean);
}

/** Why an item that has no name is refused. It is most likely a value that followed a comma. */
export function strayValue(item: string): Refusal {
  return new Refusal(`${quote(item)} stands alone; put slashes between values, as in 6/7`);
}

/** Splits `name:value` at its first colon. */
export function splitItem(item: string): [name: string, value: string] {
  const [name, ...rest] = item.split(':');
  return [name, rest.join(':')];
}
