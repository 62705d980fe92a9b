// The settings that change how a file is read.

import { FILE_LIMITS } from '../files/flaws.ts';
import { choiceSetting, countSetting } from '../settings/kinds.ts';
import type { Settings } from '../settings/schema.ts';
import { optional, Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { commaList } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import type { Rules } from './read/reading.ts';
import { type Answers, type Role, ROLES } from './read/reading.ts';
import { LAYOUT_NAMES, ORDER_NAMES } from './phrases.ts';
import { ALL_LETTERS, type Letter, OUTCOME_OF } from './letters.ts';
import { type Codes, plainValue, USUAL_WORDS } from './words.ts';

const SKIP = 'skip';

function partsOf(text: string): string[] {
  return text
    .split(/[,;，；、]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

function unclear(part: string): Refusal {
  return new Refusal(i18n._('{part} is not understood', { part: quote(part) }));
}

function parseCodes(text: string): Codes | Refusal {
  const codes = new Map<string, Letter | ''>();
  for (const pair of partsOf(text)) {
    const [, mark = '', meaning = ''] = /^(.+)=(.*)$/.exec(pair) ?? [];
    const code = plainValue(mark);
    const known = USUAL_WORDS.isResult(meaning) || plainValue(meaning) === SKIP;
    if (code === '' || /.=./.test(code) || !known) return unclear(pair);
    if (codes.has(code)) return new Refusal(i18n._('{part} is given twice', { part: quote(code) }));
    codes.set(code, USUAL_WORDS.cell(meaning).letters as Letter | '');
  }
  // Two or three digits are one result each. More may tell pairs or naturals apart.
  const meanings = [...codes]
    .filter(([code, letter]) => letter && /^-?\d$/.test(code))
    .map(([, letter]) => letter);
  if (meanings.length <= ALL_LETTERS.length && new Set(meanings).size < meanings.length) {
    return new Refusal(i18n._('two digits are given the same result'));
  }
  return Object.fromEntries(codes);
}

function parseColumns(text: string): Record<number, Role> | Refusal {
  const columns: Record<number, Role> = {};
  for (const pair of partsOf(text)) {
    const [, number, name] = /^([1-9]\d{0,4}) ?= ?(.*)$/.exec(pair.toLowerCase()) ?? [];
    const role = ROLES.find((each) => each === name);
    if (!role) return unclear(pair);
    columns[Number(number)] = role;
  }
  return columns;
}

function parseRows(text: string): [number, number][] | Refusal {
  const ranges: [number, number][] = [];
  for (const part of partsOf(text)) {
    const [, first, last = first] = /^(\d+)(?: ?[-–] ?(\d*))?$/.exec(part) ?? [];
    const range: [number, number] = [Number(first), last ? Number(last) : FILE_LIMITS.rows];
    if (!(range[0] >= 1 && range[0] <= range[1])) return unclear(part);
    ranges.push(range);
  }
  return ranges;
}

function parseShoeOrder(text: string): number[] | 'reversed' | Refusal {
  if (text.toLowerCase() === 'reversed') return 'reversed';
  const numbers = new Set<number>();
  for (const part of partsOf(text)) {
    if (!/^[1-9]\d{0,6}$/.test(part)) return unclear(part);
    if (numbers.has(Number(part)))
      return new Refusal(i18n._('{part} is given twice', { part: quote(part) }));
    numbers.add(Number(part));
  }
  return [...numbers];
}

function parseEncoding(text: string): string | Refusal {
  try {
    return new TextDecoder(text).encoding;
  } catch {
    return new Refusal();
  }
}

type Words = Pick<Setting<unknown>, 'name' | 'label' | 'help' | 'accepts' | 'placeholder'>;

/** Left empty, it is worked out from the file. */
function answer<T>(
  words: Words,
  parse: (text: string) => T | Refusal,
  format: (value: T) => string,
): Setting<T | null> {
  return {
    ...words,
    initial: () => null,
    initialText: 'found from the file',
    parse: (text) => (text.trim() === '' ? null : parse(text.trim())),
    format: (value) => (value === null ? '' : format(value)),
  };
}

/** One of a few choices, or else worked out from the file. */
function found<T extends string>(words: Parameters<typeof choiceSetting<T>>[0]): Setting<T | null> {
  const labels: Record<string, string> = { auto: i18n._('Found from the file'), ...words.labels };
  return {
    ...optional(choiceSetting(words), 'auto'),
    choices: Object.entries(labels).map(([text, label]) => ({ text, label })),
    initialText: 'found from the file',
  };
}

function listed<T>(
  write: (key: string, value: T) => string,
): (values: Readonly<Record<string, T>>) => string {
  return (values) =>
    Object.entries(values)
      .map(([key, value]) => write(key, value))
      .join(',');
}

const byName = { accepts: i18n._('a name, or a number counted from 1'), placeholder: 'NAME' };

export const answerSettings: Settings<Required<Answers>> = {
  layout: found({
    name: 'layout',
    label: i18n._('Layout'),
    help: i18n._('How the results run, in each block of a sheet.'),
    placeholder: 'LAYOUT',
    labels: LAYOUT_NAMES,
    initial: 'table',
  }),
  winnerColumn: answer(
    {
      name: 'winner-column',
      label: i18n._('Winner'),
      help: i18n._('The column that holds the winner, or "all" if each row is a shoe.'),
      ...byName,
    },
    String,
    String,
  ),
  columns: answer<Readonly<Record<number, Role>>>(
    {
      name: 'columns',
      label: i18n._('Columns'),
      help: i18n._('What columns hold, by number: {roles}.', { roles: commaList(ROLES) }),
      accepts: i18n._('a list such as {example}', { example: '1=shoe,4=winner' }),
      placeholder: 'ROLES',
    },
    parseColumns,
    listed((number, role: Role) => `${number}=${role}`),
  ),
  codes: answer(
    {
      name: 'codes',
      label: i18n._('Codes'),
      help: i18n._('What digits or other words stand for. {example} leaves one out.', {
        example: `void=${SKIP}`,
      }),
      accepts: i18n._('a list such as {example}', { example: '0=player,1=banker,2=tie' }),
      placeholder: 'CODES',
    },
    parseCodes,
    listed((code, letter: Letter | '') => `${code}=${letter ? OUTCOME_OF[letter] : SKIP}`),
  ),
  header: {
    ...optional(
      countSetting({
        name: 'header',
        label: i18n._('Header row'),
        help: i18n._('The row that holds the headings, or 0 if none does.'),
        min: 0,
        max: 400,
        initial: 0,
      }),
      'auto',
    ),
    initialText: 'found from the file',
  },
  skipRows: answer<NonNullable<Answers['skipRows']>>(
    {
      name: 'skip-rows',
      label: i18n._('Rows to leave out'),
      help: i18n._('Rows that hold no results.'),
      accepts: i18n._('a list such as {example}', { example: '1,5-7,90-' }),
      placeholder: 'ROWS',
    },
    parseRows,
    (ranges) =>
      ranges
        .map(([first, last]) =>
          first === last ? first : `${first}-${last === FILE_LIMITS.rows ? '' : last}`,
        )
        .join(','),
  ),
  sheet: answer(
    {
      name: 'sheet',
      label: i18n._('Sheet'),
      help: i18n._('The sheet of a workbook, list in JSON or file in a zip to read, or "all".'),
      ...byName,
    },
    String,
    String,
  ),
  encoding: answer(
    {
      name: 'encoding',
      label: i18n._('Encoding'),
      help: i18n._('How the file’s letters are stored.'),
      accepts: i18n._('a name such as {example}', {
        example: 'utf-8, windows-1252, gb18030, big5, shift_jis, euc-kr',
      }),
      placeholder: 'NAME',
    },
    parseEncoding,
    String,
  ),
  order: found({
    name: 'order',
    label: i18n._('Order of the coups'),
    help: i18n._('Which way the coups run in the file. They are always reported oldest first.'),
    placeholder: 'ORDER',
    labels: ORDER_NAMES,
    initial: 'oldest-first',
  }),
  shoeOrder: answer<NonNullable<Answers['shoeOrder']>>(
    {
      name: 'shoe-order',
      label: i18n._('Order of the shoes'),
      help: i18n._('The shoes to put first, by their numbers, or "reversed". The others follow.'),
      accepts: i18n._('a list such as {example}', { example: '3,1,2' }),
      placeholder: 'SHOES',
    },
    parseShoeOrder,
    String,
  ),
  ties: found({
    name: 'ties',
    label: i18n._('Ties'),
    help: i18n._('Whether ties were written down. It matters only for shoes that have none.'),
    placeholder: 'TIES',
    labels: {
      recorded: i18n._('They were written down'),
      'left-out': i18n._('They were left out'),
    },
    initial: 'recorded',
  }),
  rules: choiceSetting<Rules>({
    name: 'rules',
    label: i18n._('Rules'),
    help: i18n._(
      'The rules that the cards are checked against. In chemin de fer, most draws are a choice.',
    ),
    placeholder: 'GAME',
    labels: { 'punto-banco': i18n._('Punto banco'), chemin: i18n._('Chemin de fer') },
    initial: 'punto-banco',
  }),
};
