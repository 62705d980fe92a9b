/**
 * Eight decks, the usual burn, 14 cards behind the cut card, and one more coup. The first two rows
 * are published by Eliot Jacobson. The last is from an independent simulation, good to ± 0.01 units.
 */
export const PUBLISHED = [
  ['big-tiger', '0,0,-1,-1,-1,-2,1,2,2,0', '8', 0.03536, 0.07227, 0.256],
  ['both-8-or-9', '1,1,0,0,0,0,0,-3,-3,1', '4', 0.1361, 0.0891, 1.213],
  ['dragon-7', '0,0,0,-1,-1,-1,-1,2,2,0', '4', 0.09165, 0.08, 0.73],
].map(([bet, tags, trigger, frequency, gainPerBet, gainPer100]) => ({
  flags: { bet, tags, trigger, 'one-more': 'on' },
  frequency,
  gainPerBet,
  gainPer100,
}));
