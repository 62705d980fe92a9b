// The tabs that the page does not open on. They load when one of them is first shown.

import { betsTab } from './bets.ts';
import { insideTab } from './inside.ts';
import { questionsTab } from './questions.ts';
import { totalsTab } from './totals.ts';

export const LATER_TABS = {
  bets: betsTab,
  totals: totalsTab,
  shoes: insideTab,
  why: questionsTab,
};
