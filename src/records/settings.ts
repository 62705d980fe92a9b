import { betChecks, betSettings, type BetValues } from '../settings/bets.ts';
import { switchSetting } from '../settings/kinds.ts';
import { type Check, readSettings, schemaOf, type Settings } from '../settings/schema.ts';
import { withDefault } from '../settings/setting.ts';
import { type Decks, shoeSettings } from '../settings/shoe.ts';
import type { System } from '../systems/plan.ts';
import {
  limitChecks,
  limitSettings,
  type LimitValues,
  missingSideBet,
  sideSetting,
  stakingSetting,
} from '../systems/settings.ts';
import { i18n } from '../text/i18n.ts';

export interface AnalysisValues extends System, BetValues, LimitValues {
  decks: Decks;
  seed: string;
  perShoe: boolean;
}

export const analysisSettings: Settings<AnalysisValues> = {
  decks: shoeSettings.decks,
  side: sideSetting,
  staking: stakingSetting,
  ...limitSettings,
  ...betSettings,
  // Not random, so that one record always gets one verdict.
  seed: {
    ...withDefault(shoeSettings.seed, 'records'),
    help: i18n._('Deals the fair records that yours is compared with.'),
    initialText: undefined,
  },
  perShoe: {
    ...switchSetting({
      name: 'per-shoe',
      label: i18n._('Start afresh in each shoe'),
      help: i18n._(
        'The betting system starts afresh in each shoe, and each shoe’s result is listed.',
      ),
      initial: false,
    }),
    quiet: true,
  },
};

export const analysisChecks: readonly Check<AnalysisValues>[] = [
  ...limitChecks,
  ...betChecks,
  (values) => missingSideBet([values.side], values),
];

/** The usual shoe, for all that a record's settings do not say. */
export const USUAL_SHOE = readSettings(schemaOf(shoeSettings), {}).values;

export const analysisSchema = schemaOf(analysisSettings, analysisChecks);
