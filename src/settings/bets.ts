// A set of bets: those added from the catalogue, what they all pay, the user's own, and its name.
// A view or a command takes one by spreading `betSettings` and `betChecks` into its schema.

import {
  type Bet,
  betsFor,
  CATALOGUE,
  CATALOGUE_IDS,
  catalogueBet,
  type CatalogueId,
  EXTRA_IDS,
  inCatalogue,
  type PayRules,
  type Pays,
  USUAL_PAY,
} from '../rules/bets.ts';
import { type BetLine, betOf } from '../rules/custom-bet.ts';
import { i18n } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import {
  betNameSetting,
  customBetSetting,
  moreBetsSetting,
  OWN_BET_IDS,
  type OwnBet,
} from './custom-bet.ts';
import { notABet, paidOneWay, paySettings, paysSetting } from './pay.ts';
import type { Check, Problem, Settings } from './schema.ts';
import { Refusal, type Setting } from './setting.ts';

/** Each of these is left out of a link while it is unchanged. */
export interface BetChanges {
  customBet: readonly BetLine[];
  betName: string;
  moreBets: readonly OwnBet[];
  /** Any ids. Those that are not on every table are added to this one. */
  bets: readonly string[];
  pays: Pays;
  setName: string;
}

export type BetValues = PayRules & BetChanges;

function readId(text: string): string | Refusal {
  const id = text.trim().toLowerCase();
  return inCatalogue(id) || OWN_BET_IDS.includes(id) ? id : notABet(id);
}

const bets: Setting<readonly string[]> = {
  name: 'bets',
  label: i18n._('Added bets'),
  help: i18n._('Bets to add from the catalogue: {bets}.', { bets: commaList(EXTRA_IDS) }),
  accepts: i18n._('a list such as {example}', { example: 'big-tiger,lucky-7' }),
  placeholder: 'BETS',
  quiet: true,
  idleAtDefault: true,
  initial: () => [],
  initialText: 'none',
  parse: (text) => {
    const ids = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter((id) => id && id !== 'none');
    return ids.map(readId).find((id) => id instanceof Refusal) ?? [...new Set(ids)];
  },
  format: (ids) => ids.join(','),
};

const setName: Setting<string> = {
  ...betNameSetting,
  name: 'set-name',
  label: i18n._('Name of this set of bets'),
  help: i18n._('What the set of bets is called, such as My table.'),
  initial: () => '',
  initialText: 'none',
  parse: (text) => text.trim() && betNameSetting.parse(text),
};

export const betChangeSettings: Settings<BetChanges> = {
  customBet: customBetSetting,
  betName: betNameSetting,
  moreBets: moreBetsSetting,
  bets,
  pays: paysSetting,
  setName,
};

export const betSettings: Settings<BetValues> = { ...paySettings, ...betChangeSettings };
export const betChecks: readonly Check<BetValues>[] = [paidOneWay];

export const NO_BET_CHANGES: BetChanges = {
  ...withOwnBets([]),
  bets: [],
  pays: {},
  setName: '',
};
export const USUAL_BETS: BetValues = { ...USUAL_PAY, ...NO_BET_CHANGES };

/** The settings that hold just these bets of a user's own. */
export function withOwnBets([first, ...moreBets]: readonly OwnBet[]): Pick<
  BetChanges,
  'customBet' | 'betName' | 'moreBets'
> {
  return {
    customBet: first?.lines ?? [],
    betName: first?.name ?? betNameSetting.initial(),
    moreBets,
  };
}

export function ownBetsOf({ customBet, betName, moreBets }: BetChanges): Bet[] {
  return [{ name: betName, lines: customBet }, ...moreBets]
    .map(({ name, lines }, place) => betOf(OWN_BET_IDS[place], name, lines))
    .filter(({ lines }) => lines.length > 0);
}

/** A bet whose payouts are changed is wanted too. */
export function addedIds({ bets, pays }: BetChanges): CatalogueId[] {
  return EXTRA_IDS.filter((id) => bets.includes(id) || pays[id]);
}

/** The standard bets, then those added, and then the user's own. */
export function betsOf(values: BetValues): Bet[] {
  const added = addedIds(values).map((id) => catalogueBet(id, values));
  return [...betsFor(values), ...added, ...ownBetsOf(values)];
}

/** Every bet that can be named: the whole catalogue, added or not, and then the user's own. */
export function allBetsOf(values: BetValues): Bet[] {
  return betsOf({ ...values, bets: EXTRA_IDS });
}

export function findBet(values: BetValues, id: string): Bet | undefined {
  return inCatalogue(id)
    ? catalogueBet(id, values)
    : ownBetsOf(values).find((bet) => bet.id === id);
}

/** Names one bet. A menu for it lists `allBetsOf` the values, which has the user's own names. */
export function betSetting({
  initial,
  ...basics
}: Pick<Setting<string>, 'name' | 'label' | 'help'> & { initial: string }): Setting<string> {
  return {
    ...basics,
    accepts: i18n._('a bet’s id, such as {example}', { example: 'dragon-7' }),
    placeholder: 'BET',
    initial: () => initial,
    parse: readId,
    format: String,
  };
}

/** For a check: the setting names a bet of the user's own, and there is no such bet. */
export function missingBet(
  setting: Problem['setting'],
  id: string,
  values: BetValues,
): Problem | undefined {
  if (!OWN_BET_IDS.includes(id) || findBet(values, id)) return undefined;
  const source = id === OWN_BET_IDS[0] ? customBetSetting : moreBetsSetting;
  return {
    setting,
    message: (nameOf) =>
      i18n._('{setting} names {id}, but {source} gives no such bet.', {
        setting: nameOf(setting),
        id,
        source: nameOf(source),
      }),
  };
}

/** A phrase for each way in which the bets are not the usual ones. */
export function betChangesInWords(values: BetValues): string[] {
  const { commission, tiePays, pays } = values;
  const paying = (id: CatalogueId, payouts: readonly number[]): string =>
    i18n._('{bet} pays {payout} to 1', {
      bet: CATALOGUE[id].name(),
      payout: payouts.map(figure).join(' / '),
    });
  return [
    values.setName !== '' && i18n._('the set {name}', { name: quote(values.setName) }),
    ...ownBetsOf(values).map(({ name }) => i18n._('your own bet {name}', { name: quote(name) })),
    commission !== USUAL_PAY.commission &&
      i18n._('{commission}% commission', { commission: figure(commission) }),
    tiePays !== USUAL_PAY.tiePays && paying('tie', [tiePays]),
    ...CATALOGUE_IDS.flatMap((id) => (pays[id] ? paying(id, pays[id]) : [])),
    ...addedIds(values).map(
      (id) => !pays[id] && i18n._('{bet} added', { bet: CATALOGUE[id].name() }),
    ),
  ].filter((phrase) => phrase !== false);
}
