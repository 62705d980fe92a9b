// What bets pay: the commission, Tie's odds, and any payout of the catalogue.

import {
  CATALOGUE,
  CATALOGUE_IDS,
  inCatalogue,
  type PayRules,
  type Pays,
  USUAL_PAY,
  usualPayouts,
} from '../rules/bets.ts';
import { CUSTOM_BET_ID } from '../rules/custom-bet.ts';
import { i18n } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import { decimalSetting, inPercent, parseDecimal, typedNumber } from './kinds.ts';
import { takingOdds } from './odds-notation.ts';
import type { Check, Settings } from './schema.ts';
import { Refusal, type Setting } from './setting.ts';
import { givenTwice } from './value-list.ts';

/** Four decimals bring any bet within 0.005% of fair. */
export const PAYOUT = { least: 0.0001, most: 1e6, decimals: 4 };

const commission = decimalSetting({
  name: 'commission',
  label: i18n._('Banker commission (%)'),
  help: i18n._('Percent taken from Banker wins.'),
  placeholder: 'P',
  min: 0,
  max: 100,
  initial: USUAL_PAY.commission,
});

export const paySettings: Settings<PayRules> = {
  commission: inPercent(commission),
  tiePays: takingOdds(
    decimalSetting({
      name: 'tie-pays',
      label: i18n._('Tie pays (to 1)'),
      help: i18n._('What a winning Tie bet pays for each unit staked.'),
      min: 1,
      max: 1000,
      initial: USUAL_PAY.tiePays,
    }),
  ),
};

export const payoutSetting: Setting<number> = takingOdds({
  name: 'payout',
  label: i18n._('Pays (to 1)'),
  help: i18n._('What a win pays for each unit staked.'),
  accepts: i18n._('a number from 0.0001 to 1,000,000 with at most four decimals'),
  placeholder: 'N',
  initial: () => 1,
  parse: (text) => {
    const value = parseDecimal(text, PAYOUT.decimals) ?? NaN;
    return value >= PAYOUT.least && value <= PAYOUT.most ? value : new Refusal();
  },
  format: String,
  display: figure,
  fromField: typedNumber(PAYOUT.decimals),
});

export function readPayout(text: string): number | undefined {
  const payout = payoutSetting.parse(text);
  return payout instanceof Refusal ? undefined : payout;
}

/** `owner` is what the payout was for. */
export function badPayout(owner: string, text: string): Refusal {
  const words = { owner, accepts: payoutSetting.accepts, text: quote(text) };
  return new Refusal(i18n._('{owner} takes {accepts}, which {text} is not', words));
}

export function notABet(text: string): Refusal {
  const words = { text: quote(text), bets: commaList(CATALOGUE_IDS) };
  return new Refusal(i18n._('{text} is not a bet ({bets})', words));
}

function parsePays(text: string): Pays | Refusal {
  const pays: Pays = {};
  const items = text.toLowerCase().split(/;|,(?=\s*[a-z])/);
  for (const item of items.map((each) => each.trim()).filter((each) => each && each !== 'none')) {
    const [, name, list] = /^([^=:]*)[=:]?([^]*)$/.exec(item) ?? [];
    const id = name.trim();
    if (id.startsWith(CUSTOM_BET_ID)) {
      return new Refusal(i18n._('a bet of your own has its payouts in its lines'));
    }
    if (!inCatalogue(id)) return notABet(id);
    if (pays[id]) return givenTwice(id);
    const usual = usualPayouts(id);
    const written = list.split('/');
    const implied = CATALOGUE[id].firstPayoutImplied && written.length === usual.length - 1;
    const payouts = implied ? [usual[0]] : [];
    if (!list || payouts.length + written.length !== usual.length) {
      const words = { id, n: usual.length, example: `${id}=${usual.join('/')}` };
      return new Refusal(
        i18n._('{id} takes {n, plural, one {# payout} other {# payouts}}, as in {example}', words),
      );
    }
    for (const each of written) {
      const payout = readPayout(each);
      if (payout === undefined) return badPayout(id, each.trim());
      payouts.push(payout);
    }
    pays[id] = payouts;
  }
  return pays;
}

export const paysSetting: Setting<Pays> = {
  name: 'pays',
  label: i18n._('Changed payouts'),
  help: i18n._('New payouts for any bets, each in the order of its pay table.'),
  accepts: i18n._('a list such as {example}', { example: 'player-pair=12;lucky-6=12/23' }),
  placeholder: 'LIST',
  quiet: true,
  idleAtDefault: true,
  initial: () => ({}),
  parse: parsePays,
  format: (pays) =>
    CATALOGUE_IDS.flatMap((id) => (pays[id] ? `${id}=${pays[id].join('/')}` : [])).join(';') ||
    'none',
};

/** Banker's and Tie's payouts can each be set in two ways, and neither may silently win. */
export const paidOneWay: Check<PayRules & { pays: Pays }> = (values) => {
  const ways = [
    ['banker', 'commission'],
    ['tie', 'tiePays'],
  ] as const;
  const twice = ways.find(([id, key]) => values.pays[id] && values[key] !== USUAL_PAY[key]);
  if (!twice) return undefined;
  const [id, key] = twice;
  return {
    setting: paysSetting,
    message: (nameOf) =>
      i18n._('{first} and {second} both set what {bet} pays. Use only one of them.', {
        first: nameOf(paysSetting),
        second: nameOf(paySettings[key]),
        bet: CATALOGUE[id].name(),
      }),
  };
};
