import { i18n } from '../../src/text/i18n.ts';

export interface Entry {
  term: string;
  meaning: string;
  /** Left out for a class without bets. */
  betting?: true;
}

/** Every term, by the name in its `<dfn-name>` tag. Help and the manual's glossary list these. */
// prettier-ignore
export const GLOSSARY: Readonly<Record<string, Entry | undefined>> = {
  coup: { term: i18n._('Coup'), meaning: i18n._('One round of baccarat: two hands are dealt, and one wins or they tie. Say “coo”.') },
  hand: { term: i18n._('Hand'), meaning: i18n._('Two or three cards. The two hands are called Player and Banker. These are only names: nobody has to own them.') },
  total: { term: i18n._('Total'), meaning: i18n._('The last digit of a hand’s sum. An ace is 1, and tens and picture cards are 0. For example, 7 + 8 = 15 is a total of 5.') },
  natural: { term: i18n._('Natural'), meaning: i18n._('A total of 8 or 9 on the first two cards. It ends the coup at once.') },
  shoe: { term: i18n._('Shoe'), meaning: i18n._('Several decks shuffled together. Coups are dealt from it until it is nearly empty.') },
  'cut-card': { term: i18n._('Cut card'), meaning: i18n._('A marker near the end of the shoe. When it comes up, a new shoe is shuffled.') },
  burn: { term: i18n._('Burn'), meaning: i18n._('Cards that are put aside, unplayed, at the start of a shoe.') },
  seed: { term: i18n._('Seed'), meaning: i18n._('Any text that fixes the shuffle. The same seed deals the same cards on every machine.') },
  run: { term: i18n._('Run'), meaning: i18n._('One simulation: many coups, dealt one after another from one seed.') },
  streak: { term: i18n._('Streak'), meaning: i18n._('The same hand winning several times in a row.') },
  probability: { term: i18n._('Probability (chance)'), meaning: i18n._('How likely something is, from 0 (never) to 1 (always). In the long run it happens that share of the time.') },
  outcome: { term: i18n._('Outcome'), meaning: i18n._('One thing that can happen, such as a 5 on the first die and a 6 on the second.') },
  event: { term: i18n._('Event'), meaning: i18n._('A group of outcomes, such as “the two dice add up to 11”.') },
  'sample-space': { term: i18n._('Sample space'), meaning: i18n._('A list, or a grid, of every outcome that can happen.') },
  share: { term: i18n._('Share (proportion)'), meaning: i18n._('How often something happened, out of all the tries. 46 wins in 100 coups is a share of 46%.') },
  exact: { term: i18n._('Exact value'), meaning: i18n._('The true probability or average, found by counting every possible deal.') },
  band: { term: i18n._('95% band'), meaning: i18n._('A range around the exact value. After any one number of coups, 95 runs in 100 are inside it.') },
  interval: { term: i18n._('95% interval (confidence interval)'), meaning: i18n._('A range around a result, worked out from that result alone. About 95 such ranges in 100 contain the exact value.') },
  'standard-deviation': { term: i18n._('Standard deviation'), meaning: i18n._('The typical gap between one result and the average. Its square is the variance.') },
  'standard-error': { term: i18n._('Standard error'), meaning: i18n._('The typical gap that luck leaves between a result and the exact value. With 100 times as many coups it is 10 times smaller.') },
  distance: { term: i18n._('Distance (z-score)'), meaning: i18n._('How far a result is from the exact value, in standard errors. By luck alone, about 1 result in 20 is further than 2.') },
  'expected-value': { term: i18n._('Expected value'), meaning: i18n._('The average result in the long run: each result times its probability, all added up.') },
  independent: { term: i18n._('Independent'), meaning: i18n._('Two events are independent if knowing that one happened does not change the probability of the other.') },
  conditional: { term: i18n._('Conditional probability'), meaning: i18n._('The probability of one event when you know that another has happened.') },
  sample: { term: i18n._('Sample'), meaning: i18n._('A set of coups that gives one number, such as Banker’s share of 100 coups.') },
  'sampling-distribution': { term: i18n._('Sampling distribution'), meaning: i18n._('The pile that very many samples of one size make, when each gives one number, such as its share.') },
  'margin-of-error': { term: i18n._('Margin of error'), meaning: i18n._('How far an interval reaches on each side of its estimate. 40% ± 3% goes from 37% to 43%.') },
  'null-hypothesis': { term: i18n._('Null hypothesis'), meaning: i18n._('The claim that a test starts from, such as “the shoe is fair”.') },
  'alternative-hypothesis': { term: i18n._('Alternative hypothesis'), meaning: i18n._('What you suspect, in place of the null hypothesis, such as “this shoe makes too many ties”.') },
  population: { term: i18n._('Population'), meaning: i18n._('Everything that you want to know about, such as all the coups that a shoe could deal. A sample is a part of it.') },
  parameter: { term: i18n._('Parameter'), meaning: i18n._('A number that describes a whole population, such as the true probability of a tie. A sample can only estimate it.') },
  'significance-level': { term: i18n._('Significance level'), meaning: i18n._('How rare a result must be before a test rejects the null hypothesis. It is often 5%.') },
  'critical-region': { term: i18n._('Critical region'), meaning: i18n._('All the results that would make a test reject the null hypothesis.') },
  'p-value': { term: i18n._('p-value'), meaning: i18n._('The probability of a result at least this extreme, if the null hypothesis is true. It is not the probability that the hypothesis is true.') },
  'chi-square': { term: i18n._('Chi-square (χ²)'), meaning: i18n._('One number for how far some counts are from the expected counts. The larger it is, the worse they fit.') },
  stake: { term: i18n._('Stake'), meaning: i18n._('The points put on a bet.'), betting: true },
  edge: { term: i18n._('Edge'), meaning: i18n._('What a bet loses on average, as a share of its stake. An edge of 1% costs 1 point for every 100 staked. A tie counts as a bet made.'), betting: true },
  commission: { term: i18n._('Commission'), meaning: i18n._('The part of a win that the house keeps. With 5% commission, a winning stake of 100 gains 95.'), betting: true },
  push: { term: i18n._('Push'), meaning: i18n._('A bet that neither wins nor loses: the stake comes back.'), betting: true },
  system: { term: i18n._('Betting system'), meaning: i18n._('A rule for when to bet, on what, and how much.'), betting: true },
  road: { term: i18n._('Road'), meaning: i18n._('A scoreboard that shows the results of a shoe as a pattern.'), betting: true },
  'effect-of-removal': { term: i18n._('Effect of removal'), meaning: i18n._('How much better a bet becomes for the bettor when one card of some value leaves the shoe.'), betting: true },
  'true-count': { term: i18n._('True count'), meaning: i18n._('A card counter’s running sum, divided by the number of decks not yet seen.'), betting: true },
};
