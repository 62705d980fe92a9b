// An analysis in words, for the page and the command alike. They claim no more than it shows.

import { OUTCOME_NAMES } from '../rules/coup.ts';
import { shoeInWords } from '../settings/shoe.ts';
import { wilson } from '../stats/wilson.ts';
import { betName } from '../systems/names.ts';
import { ENDING_NOTES, playInWords } from '../systems/wording.ts';
import { i18n } from '../text/i18n.ts';
import { count, decimal, decimalsFor, figure, percent, signed } from '../text/numbers.ts';
import { paragraph } from '../text/punctuation.ts';
import { type Analysis, type Comparison, type Observed, outcomesIn } from './analysis.ts';
import { type CheckId, CHECKS } from './measures.ts';
import type { Played } from './play.ts';
import type { Problem, Recording } from './recording.ts';
import type { AnalysisValues } from './settings.ts';
import { type Standing, UNUSUAL } from './standing.ts';

export interface TextRows {
  head: string[];
  rows: string[][];
}

export const CHECK_NAMES: Record<CheckId, string> = {
  banker: i18n._('Banker wins'),
  player: i18n._('Player wins'),
  tie: i18n._('Ties'),
  longest: i18n._('Longest streak'),
  runs: i18n._('Number of streaks'),
};

export const STREAKS_NOTE = i18n._(
  'A streak is one hand winning again and again. A tie does not end it; the end of a shoe does.',
);

export function sizeInWords(coups: number, shoes: number): string {
  return i18n._(
    '{coups, plural, one {# coup} other {# coups}} in {shoes, plural, one {# shoe} other {# shoes}}.',
    { coups, shoes },
  );
}

/** A share of the fair records, which is never rounded to all or to none. */
function shareText(share: number): string {
  if (share > 0.99 && share < 1) return `>${percent(0.99, 0)}`;
  const small = share > 0 ? Math.max(0, -Math.floor(Math.log10(100 * share))) : 0;
  return percent(share, small + Number(share < 0.1 && share >= 0.01));
}

function tailText({ asLow, asHigh }: Standing): string {
  return asHigh <= asLow
    ? i18n._('{share} as high', { share: shareText(asHigh) })
    : i18n._('{share} as low', { share: shareText(asLow) });
}

function range(low: string, high: string): string {
  return i18n._('{low} to {high}', { low, high });
}

/** A record that leaves out its ties has no check of them. */
function checksIn({ shares }: Comparison): CheckId[] {
  return CHECKS.filter((id) => id !== 'tie' || shares.tie.exact.mean > 0);
}

export function checkRows(theory: Comparison): TextRows {
  const { checks } = theory;
  const rows = checksIn(theory).map((id) => {
    const { observed, usual, p } = checks[id];
    const verdict = p < UNUSUAL ? i18n._('unusual') : i18n._('ordinary');
    return [
      CHECK_NAMES[id],
      count(observed),
      range(count(usual.low), count(usual.high)),
      tailText(checks[id]),
      verdict,
    ];
  });
  return {
    head: [
      i18n._('Check'),
      i18n._('Yours'),
      i18n._('95% of fair records'),
      i18n._('How common'),
      i18n._('Verdict'),
    ],
    rows,
  };
}

export function shareRows(observed: Observed, theory?: Comparison): TextRows {
  const { measures, coups } = observed;
  const text = (share: number): string =>
    percent(share, coups < 1000 ? 1 : decimalsFor(5 / Math.sqrt(coups)));
  const rows = outcomesIn(observed).map((id) => {
    const { low, high } = wilson(measures[id], coups);
    const exact = theory ? [percent(theory.shares[id].exact.mean)] : [];
    return [
      OUTCOME_NAMES[id],
      count(measures[id]),
      text(measures[id] / coups),
      range(text(low), text(high)),
      ...exact,
    ];
  });
  const head = [i18n._('Result'), i18n._('How many'), i18n._('Share'), i18n._('95% interval')];
  return { head: theory ? [...head, i18n._('Exact')] : head, rows };
}

export function headline({ checks, overall }: Comparison): string {
  if (overall < UNUSUAL) return i18n._('A fair shoe seldom gives results like these.');
  return CHECKS.some((id) => checks[id].p < UNUSUAL)
    ? i18n._('A little unusual, but well within a fair shoe’s reach.')
    : i18n._('Nothing here would be unusual for a fair shoe.');
}

export function rivalsInWords({ observed: { coups, values, tieless }, theory }: Analysis): string {
  const shoe = shoeInWords({ decks: values.decks, deal: 'fresh' });
  return paragraph(
    i18n._(
      'Yours is compared with {n} simulated fair records of {coups, plural, one {# coup} other {# coups}} ({shoe}).',
      { n: count(theory.fairRecords), coups, shoe },
    ),
    tieless === 1 &&
      i18n._(
        'Your record has no ties, so they are left out of the fair records and the exact figures too.',
      ),
    tieless > 0 &&
      tieless < 1 &&
      i18n._(
        'Some of your shoes leave out their ties, so the fair records and the exact figures do the same for those shoes.',
      ),
  );
}

export function fairnessInWords(theory: Comparison): string {
  const { checks, overall, fairRecords } = theory;
  const n = CHECKS.filter((id) => checks[id].p < UNUSUAL).length;
  if (n === 0) {
    return i18n._(
      'Your counts and streaks are all in the usual range. That does not show that the shoe is fair: only that this record gives no reason to doubt it.',
    );
  }
  return paragraph(
    i18n._(
      '{n, plural, one {# of the {all} checks is} other {# of the {all} checks are}} outside the usual range.',
      { n, all: checksIn(theory).length },
    ),
    i18n._('{n, plural, =0 {None} other {#}} of the {all} fair records had a check as far out.', {
      n: Math.round(overall * (fairRecords + 1)) - 1,
      all: count(fairRecords),
    }),
    overall < UNUSUAL
      ? i18n._(
          'That is a reason to look again, not proof of a bad shoe: luck, slips in recording, invented results, or picking this record because it looked odd can all do it. A fresh record is the test.',
        )
      : i18n._(
          'With several checks, chance has several tries, so this is weak evidence of anything.',
        ),
  );
}

/** The smallest bias that a record of this size could have shown. */
export function biasInWords({ observed: { coups }, theory }: Analysis): string {
  const {
    exact,
    detectable: { below, above },
  } = theory.shares.banker;
  if (below === null && above === null) {
    return i18n._(
      'A record of {coups, plural, one {# coup} other {# coups}} is too short to show any bias in Banker’s share, however large.',
      { coups },
    );
  }
  const text = (share: number): string =>
    percent(share, Math.abs(share - exact.mean) < 0.01 ? 2 : 1);
  return i18n._(
    'A record of {coups, plural, one {# coup} other {# coups}} would probably catch a shoe in which Banker wins {ends, select, both {at least {above} or at most {below}} above {at least {above}} other {at most {below}}} of coups, and not the exact {exact}. A smaller bias could easily be missed: it takes four times the coups to see one half the size.',
    {
      coups,
      ends: below === null ? 'above' : above === null ? 'below' : 'both',
      above: text(above ?? 0),
      below: text(below ?? 0),
      exact: percent(exact.mean),
    },
  );
}

export function unsettledText(bet: string, values: AnalysisValues): string {
  return i18n._(
    '{bet} depends on the cards, and these records do not give enough of them for every coup.',
    { bet: betName(bet, values) },
  );
}

/** What a system costs on average, which comes before what luck made of it. */
export function costInWords({ observed: { played }, theory: { expectedLoss } }: Analysis): string {
  if (played.staked === 0) return i18n._('This system would have placed no bet.');
  return i18n._('{staked} points staked × an edge of {edge} = an expected loss of {loss}.', {
    staked: figure(played.staked),
    edge: percent(expectedLoss / played.staked),
    loss: decimal(expectedLoss, 2),
  });
}

/** No real table takes a stake of more than about so many times its smallest. */
const WIDEST_SPREAD = 1000;

export function outgrowsTables({ largestStake }: Played, { unit }: AnalysisValues): boolean {
  return largestStake > WIDEST_SPREAD * unit;
}

export function playedInWords({ values, played }: Observed): string {
  return paragraph(
    playInWords({ ...values, ...played }, values),
    i18n._('Its largest stake was {stake}, and its deepest fall {fall}.', {
      stake: figure(played.largestStake),
      fall: figure(played.drawdown),
    }),
    ...(outgrowsTables(played, values)
      ? [
          i18n._(
            'No real table takes such a stake, so nobody could have played this way. Set a table maximum to see what would happen.',
          ),
        ]
      : []),
  );
}

export function luckInWords({ net }: Comparison): string {
  return i18n._('It did at least as well on {share} of the fair records.', {
    share: shareText(net.asHigh),
  });
}

export const HINDSIGHT_NOTE = i18n._(
  'Try enough systems on one record and some will come out ahead. That is hindsight, and says nothing about the next shoe.',
);

/** A row for each of the first shoes, where the system starts afresh in each. */
export function shoeRows(shoes: readonly Played[], most: number): TextRows {
  const rows = shoes
    .slice(0, most)
    .map(({ coups, staked, largestStake, net, ending }, index) => [
      ...[
        count(index + 1),
        count(coups),
        decimal(staked, 2),
        decimal(largestStake, 2),
        signed(net, 2),
      ],
      ending ? ENDING_NOTES[ending] : '',
    ]);
  return {
    head: [
      i18n._('Shoe'),
      i18n._('Coups'),
      i18n._('Staked'),
      i18n._('Largest stake'),
      i18n._('Result'),
      i18n._('Ending'),
    ],
    rows,
  };
}

export function dealingInWords({ checked, problemCounts }: Recording): string {
  const { misdealt, miscalled, unread, lost } = problemCounts;
  const faults = { checked, misdealt: count(misdealt), miscalled: count(miscalled) };
  return paragraph(
    checked === 0 && i18n._('No cards were given, so the dealing could not be checked.'),
    checked > 0 &&
      (misdealt + miscalled > 0
        ? i18n._(
            'The cards of {checked, plural, one {# coup} other {# coups}} were checked: {misdealt} misdealt and {miscalled} miscalled.',
            faults,
          )
        : i18n._(
            'The cards of {checked, plural, one {# coup} other {# coups}} were checked: none was misdealt or miscalled.',
            faults,
          )),
    unread > 0 &&
      i18n._('{n, plural, one {# row} other {# rows}} could not be read in full.', { n: unread }),
    lost > 0 &&
      i18n._(
        '{n, plural, one {# row gave no result, and is} other {# rows gave no result, and are}} not counted.',
        { n: lost },
      ),
  );
}

/** Where a person can find the row at fault. */
export function placeInWords({ row, source, place }: Problem): string {
  if (place) return i18n._('Shoe {shoe}, coup {coup}', place);
  return source ? i18n._('{source}, row {row}', { source, row }) : i18n._('Row {row}', { row });
}
