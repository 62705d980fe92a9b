// A whole binomial test.

import { A_CHANCE, A_COUNT, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { decimal } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, calculation, type Quantity, trialOf } from '../asking.ts';
import { equals, inPercent, line, maths, written } from '../figures.ts';
import { upperTail } from '../forms/repeats.ts';
import type { Picker } from '../picker.ts';
import type { Afterwards, ProblemKind } from '../problem.ts';
import { IN_WORDS } from '../stored.ts';
import { type Claim, pickClaim } from '../stories.ts';
import {
  criticalValue,
  LEVEL,
  printedTails,
  TABLE_DECIMALS,
  TABLE_ROWS,
  tailTable,
} from '../tails.ts';
import { CONCLUDE, orMore, REPLIES, STEPS } from '../wording.ts';

const TABLE_IS_FOR_NULL = i18n._('The table supposes that nothing has changed.');
const P_VALUE = i18n._(
  'The p-value is the probability of this result or a higher one, if nothing has changed.',
);
const ASK_P_VALUE = i18n._('What is the p-value of this one-tailed test?');

interface Study {
  claim: Claim;
  chance: number;
  trials: number;
  /** What is usual, and what is hoped. */
  opening: string;
}

function pickStudy(pick: Picker, sizes = [20, 25, 30]): Study {
  const claim = pickClaim(pick);
  const chance = pick.chance(20, 60, 10);
  const opening = paragraph(claim.usual(inPercent(chance)), claim.hope);
  return { claim, chance, trials: pick.of(sizes), opening };
}

const tailOf = ({ claim, trials, chance }: Study, least: number): Quantity =>
  upperTail(claim.counted, trials, chance, least);

/** For a question whose answer is not the tail itself. */
function showing(study: Study, least: number): Afterwards {
  const tail = tailOf(study, least);
  return {
    picture: tail.picture,
    samples: tail.samples,
    trials: trialOf(tail, orMore(study.claim.counted, least)),
  };
}

/** A result on one side of the critical value or the other. */
function pickResult(
  pick: Picker,
): (Study & { found: number; pValue: number; story: string }) | undefined {
  const study = pickStudy(pick);
  const tails = printedTails(study.trials, study.chance);
  const critical = criticalValue(tails);
  if (!critical) return undefined;
  const found = critical + pick.whole(-2, 1);
  const pValue = tails[found];
  const told = i18n._('The p-value is {p}. The significance level is 5%.', {
    p: decimal(pValue, TABLE_DECIMALS),
  });
  return {
    ...study,
    found,
    pValue,
    story: paragraph(study.opening, study.claim.found(study.trials, found), told),
  };
}

export const kinds: ProblemKind[] = [
  {
    id: 'state',
    title: i18n._('State the hypotheses'),
    make(pick) {
      const { claim, chance, trials, opening } = pickStudy(pick, [20, 40]);
      const found = Math.round(trials * (chance + pick.chance(10, 20)));
      const usual = written(chance);
      const pair = (first: string, second: string): string =>
        `H₀: p\u00a0${first}; H₁: p\u00a0${second}`.replace(/([=<>≠]) /g, '$1\u00a0');
      return {
        story: paragraph(opening, claim.found(trials, found)),
        ask: i18n._(
          'Let p be the true probability now. Which are the null hypothesis (H₀) and the alternative (H₁)?',
        ),
        ...oneOf('higher', {
          higher: { says: pair(`= ${usual}`, `> ${usual}`) },
          lower: {
            says: pair(`= ${usual}`, `< ${usual}`),
            reply: i18n._('Is the hope for a higher probability, or a lower one?'),
          },
          swapped: {
            says: pair(`> ${usual}`, `= ${usual}`),
            reply: i18n._('The null hypothesis is the one that says that nothing has changed.'),
          },
          sample: {
            says: pair(`= ${written(found / trials)}`, `> ${written(found / trials)}`),
            reply: i18n._(
              'That number comes from the sample. Hypotheses are chosen before you see the sample.',
            ),
          },
        }),
        hint: i18n._('The null hypothesis is the one that says that nothing has changed.'),
        working: [
          line(
            i18n._(
              'H₀ keeps the usual probability. H₁ says that it is higher, so the test looks at the upper tail.',
            ),
            maths`H_0: p = ${chance}; H_1: p > ${chance}`,
          ),
        ],
      };
    },
  },
  {
    id: 'tail',
    title: i18n._('A p-value from a table'),
    make(pick) {
      const result = pickResult(pick);
      if (!result) return undefined;
      const { claim, chance, trials, found, opening, pValue } = result;
      const tails = printedTails(trials, chance);
      const atMost = tails.slice(1).map((tail) => 1 - tail);
      if (pValue < 0.01 || found + TABLE_ROWS > trials) return undefined;
      return calculation({
        story: paragraph(opening, claim.found(trials, found), claim.namesX, TABLE_IS_FOR_NULL),
        shows: tailTable(found - pick.whole(1, 3), { 'P(X ≤ k)': atMost }),
        ask: ASK_P_VALUE,
        // A calculator gives more figures than the table, and is right too.
        answer: { ...tailOf(result, found), value: pValue, range: { ...A_CHANCE, within: 0.0006 } },
        hint: paragraph(P_VALUE, i18n._('Which row of the table is its opposite?')),
        mistakes: [
          mistake(tails[found + 1], REPLIES.leftOutBoundary),
          mistake(pValue - tails[found + 1], REPLIES.onlyExactly),
          mistake(atMost[found], i18n._('That is the lower tail. You need the upper tail.')),
          mistake(atMost[found - 1], REPLIES.opposite),
        ],
        working: [
          line(
            P_VALUE,
            maths`P(X ≥ ${found}) = 1 − P(X ≤ ${found - 1}) = 1 − ${atMost[found - 1]}`,
          ),
        ],
      });
    },
  },
  {
    id: 'region',
    title: i18n._('The critical region'),
    make(pick) {
      const study = pickStudy(pick);
      const { claim, chance, trials, opening } = study;
      const tails = printedTails(trials, chance);
      const critical = criticalValue(tails);
      if (!critical) return undefined;
      return calculation({
        story: paragraph(opening, claim.willTry(trials), claim.namesX, TABLE_IS_FOR_NULL),
        shows: tailTable(critical - pick.whole(1, 3), { 'P(X ≥ k)': tails }),
        ask: i18n._('At the 5% level, the critical region is X ≥ c. What is c?'),
        answer: amount(A_COUNT, critical),
        hint: STEPS.critical,
        mistakes: [
          mistake(
            critical - 1,
            i18n._('The probability in that row is above 5%, even if it is close.'),
          ),
          mistake(critical + 1, i18n._('That result is significant, but so is a smaller one.')),
        ],
        working: [
          line(
            STEPS.critical,
            maths`P(X ≥ ${critical - 1}) = ${tails[critical - 1]} > ${LEVEL}; P(X ≥ ${critical}) = ${tails[critical]} < ${LEVEL}`,
          ),
          line(i18n._('So the critical region starts at this number.')),
        ],
        ...showing(study, critical),
      });
    },
  },
  {
    id: 'decide',
    title: i18n._('Conclude in context'),
    make(pick) {
      const result = pickResult(pick);
      if (!result) return undefined;
      const { claim, found, pValue, story } = result;
      const isRare = pValue < LEVEL;
      return {
        story,
        ask: CONCLUDE,
        ...oneOf(isRare ? 'evidence' : 'unclear', {
          evidence: { says: claim.evidence, reply: REPLIES.notRare },
          unclear: { says: claim.noEvidence, reply: REPLIES.rare },
          none: { says: claim.noEffect, reply: REPLIES.noProof },
        }),
        hint: STEPS.compareLevel,
        working: [
          line(STEPS.compareLevel, maths`${pValue} ${isRare ? '<' : '>'} ${LEVEL}`),
          line(
            isRare
              ? paragraph(REPLIES.rare, claim.evidence)
              : paragraph(REPLIES.notRare, claim.noEvidence),
          ),
        ],
        ...showing(result, found),
      };
    },
  },
  {
    id: 'exact',
    title: i18n._('Calculate a p-value'),
    make(pick) {
      const study = pickStudy(pick, [5, 6, 7]);
      const { claim, chance, trials, opening } = study;
      if (chance < 0.4) return undefined;
      const found = trials - 1;
      const every = chance ** trials;
      const oneOrder = chance ** found * (1 - chance);
      const exactly = maths`${trials} × ${chance}^${found} × ${1 - chance}`;
      return calculation({
        story: paragraph(opening, claim.found(trials, found)),
        ask: ASK_P_VALUE,
        answer: tailOf(study, found),
        hint: P_VALUE,
        mistakes: [
          mistake(trials * oneOrder, REPLIES.onlyExactly),
          mistake(every, REPLIES.leftOutBoundary),
          mistake(oneOrder + every, REPLIES.oneOrder),
        ],
        working: [
          line(
            i18n._('The one failure can be in any of {trials} places.', { trials }),
            maths`P(X = ${found}) = ${exactly} ${equals(trials * oneOrder)}`,
          ),
          line(P_VALUE, maths`P(X ≥ ${found}) = ${exactly} + ${chance}^${trials}`),
        ],
      });
    },
  },
  {
    id: IN_WORDS,
    title: i18n._('Write a conclusion'),
    make(pick) {
      const result = pickResult(pick);
      if (!result) return undefined;
      const { claim, found, pValue, story } = result;
      const model =
        pValue < LEVEL
          ? paragraph(
              i18n._('The p-value is below 5%, so reject the null hypothesis.'),
              claim.evidence,
            )
          : paragraph(
              i18n._('The p-value is above 5%, so do not reject the null hypothesis.'),
              claim.noEvidence,
            );
      return {
        kind: 'text',
        story,
        ask: i18n._(
          'Write the conclusion of the test. Say what you decide about the null hypothesis, and what that means in this story.',
        ),
        model,
        ...showing(result, found),
      };
    },
  },
];
