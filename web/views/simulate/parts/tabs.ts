// The subjects under the first screen. They load after it.

import type { TemplateResult } from 'lit';
import type { SimulateModel } from '../model.ts';
import { betsTab } from './bets.ts';
import { insideTab } from './inside.ts';
import { questionsTab } from './questions.ts';
import { rulesTab } from './rules.ts';
import { totalsTab } from './totals.ts';

const TABS = {
  rules: rulesTab,
  bets: betsTab,
  totals: totalsTab,
  shoes: insideTab,
  why: questionsTab,
};

export function openTab(model: SimulateModel): TemplateResult {
  return TABS[model.tabs.open](model);
}
