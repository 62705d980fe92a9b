// A user's own bets. The first has a setting for its lines and one for its name. The others share
// one, with bars between them: `Rout=margin:7-9,pays:4|Twins=player-pair:suited,pays:50`.

import { type BetFault, formatLines, parseLines } from '../rules/bet-language.ts';
import {
  type BetLine,
  CUSTOM_BET_ID,
  FEATURE_IDS,
  FEATURES,
  MOST_BET_LINES,
} from '../rules/custom-bet.ts';
import { i18n } from '../text/i18n.ts';
import { commaList } from '../text/punctuation.ts';
import { printable, quote } from '../text/quote.ts';
import { badPayout, readPayout } from './pay.ts';
import { Refusal, type Setting } from './setting.ts';
import { givenTwice, strangeValue, strayValue } from './value-list.ts';

const NONE = 'none';
const LONGEST_NAME = 40;

export const MOST_OWN_BETS = 8;
export const OWN_BET_IDS = Array.from({ length: MOST_OWN_BETS }, (_, place) =>
  place === 0 ? CUSTOM_BET_ID : `${CUSTOM_BET_ID}-${place + 1}`,
);

export interface OwnBet {
  name: string;
  lines: readonly BetLine[];
}

function lineRefusal(problem: Extract<BetFault, { line: number }>): Refusal {
  const { text: name } = problem;
  const text = quote(name);
  switch (problem.fault) {
    case 'no-result':
      return new Refusal(
        i18n._('it must end with pays:N, push or lose, but ends with {text}', { text }),
      );
    case 'early-result':
      return new Refusal(
        i18n._('{name} must end its line; put a semicolon before the next', { name }),
      );
    case 'unknown':
      return new Refusal(
        i18n._('{text} is not a condition ({conditions})', {
          text,
          conditions: commaList(FEATURE_IDS),
        }),
      );
    case 'payout':
      return badPayout('pays', name);
    case 'stray':
      return strayValue(name);
    case 'twice':
      return givenTwice(name);
    case 'value':
      return strangeValue(problem.feature, FEATURES[problem.feature].values, name);
  }
}

function reasonFor(problem: BetFault): string {
  if (problem.fault === 'too-long') {
    const words = { n: problem.lines, most: MOST_BET_LINES };
    return i18n._('it has {n} lines, and the most is {most}', words);
  }
  if (problem.fault === 'mixed') {
    const { pair, total } = problem;
    return i18n._(
      'one bet cannot mix {pair} with {total}, because pairs and totals are counted apart',
      { pair, total },
    );
  }
  const { reason = '' } = lineRefusal(problem);
  return i18n._('in line {line}, {reason}', { line: problem.line, reason });
}

function readLines(text: string): BetLine[] | Refusal {
  if (text.trim().toLowerCase() === NONE) return [];
  const lines = parseLines(text, readPayout);
  return 'fault' in lines ? new Refusal(reasonFor(lines)) : lines;
}

export const customBetSetting: Setting<readonly BetLine[]> = {
  name: 'custom-bet',
  label: i18n._('Your own bet'),
  help: i18n._(
    'A bet of your own, from conditions on {conditions}. The first line that a coup meets settles it, and a coup that meets none loses.',
    { conditions: commaList(FEATURE_IDS) },
  ),
  accepts: i18n._('lines such as {example}', {
    example: 'winner:banker,margin:7-9,pays:8;winner:tie,push',
  }),
  placeholder: 'LINES',
  quiet: true,
  idleAtDefault: true,
  initial: () => [],
  parse: readLines,
  format: (lines) => formatLines(lines) || NONE,
};

export const betNameSetting: Setting<string> = {
  name: 'bet-name',
  label: i18n._('Name of your bet'),
  help: i18n._('What your own bet is called.'),
  accepts: i18n._('some text of at most {most} characters, on one line', { most: LONGEST_NAME }),
  placeholder: 'TEXT',
  quiet: true,
  idleAtDefault: true,
  initial: () => 'My bet',
  parse: (text) => {
    const name = text.trim();
    const fits = name !== '' && Array.from(name).length <= LONGEST_NAME;
    return fits && printable(name) === name ? name : new Refusal();
  },
  format: String,
};

/** Lines hold no equals sign, so a name may. A bar or backslash in a name follows a backslash. */
function readOwnBet(item: string): OwnBet | Refusal {
  const at = item.lastIndexOf('=');
  const written = item.slice(0, Math.max(0, at)).replace(/\\([\\|])/g, '$1');
  const name = betNameSetting.parse(written);
  const lines = readLines(item.slice(at + 1));
  if (at < 0 || (Array.isArray(lines) && lines.length === 0)) {
    return new Refusal(
      i18n._('{text} needs a name, an equals sign and then its lines', { text: quote(item) }),
    );
  }
  if (name instanceof Refusal) {
    const words = { text: quote(written), accepts: betNameSetting.accepts };
    return new Refusal(i18n._('the name {text} must be {accepts}', words));
  }
  if (!(lines instanceof Refusal)) return { name, lines };
  return new Refusal(
    i18n._('for {name}, {reason}', { name: quote(name), reason: lines.reason ?? '' }),
  );
}

function readOwnBets(text: string): OwnBet[] | Refusal {
  if (text.trim().toLowerCase() === NONE) return [];
  const items = (text.match(/(?:\\[^]?|[^\\|])+/g) ?? []).filter((item) => item.trim());
  if (items.length >= MOST_OWN_BETS) {
    const words = { n: items.length, most: MOST_OWN_BETS - 1 };
    return new Refusal(i18n._('it has {n} bets, and the most is {most}', words));
  }
  const bets: OwnBet[] = [];
  for (const bet of items.map(readOwnBet)) {
    if (bet instanceof Refusal) return bet;
    bets.push(bet);
  }
  return bets;
}

export const moreBetsSetting: Setting<readonly OwnBet[]> = {
  name: 'more-bets',
  label: i18n._('More bets of your own'),
  help: i18n._(
    'Further bets of your own, each with its name. Their ids are custom-2, custom-3 and so on.',
  ),
  accepts: i18n._('a list such as {example}', {
    example: 'Rout=margin:7-9,pays:4|Twins=player-pair:suited,pays:50',
  }),
  placeholder: 'LIST',
  quiet: true,
  idleAtDefault: true,
  initial: () => [],
  parse: readOwnBets,
  format: (bets) =>
    bets
      .map(({ name, lines }) => `${name.replace(/[\\|]/g, '\\$&')}=${formatLines(lines)}`)
      .join('|') || NONE,
};
