import { OUTCOME_NAMES, type Outcome } from '../../../src/rules/coup.ts';
import { MAX_COUNT } from '../../../src/samples/fit-settings.ts';
import { type ByOutcome, totalOfCounts } from '../../../src/samples/fit.ts';
import {
  MAX_SAMPLES,
  offerOf,
  sampleChecks,
  sampleSettings,
  samplesSetting,
} from '../../../src/samples/settings.ts';
import { countSetting, switchSetting, tabSetting } from '../../../src/settings/kinds.ts';
import { type Schema, schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { optional, type Setting } from '../../../src/settings/setting.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count } from '../../../src/text/numbers.ts';

const shown = { quiet: true, incidental: true };

const compare: Setting<number | null> = {
  ...optional(sampleSettings.size, 'none'),
  name: 'compare',
  label: i18n._('Size to compare'),
  help: i18n._('A second sample size, which stays on the chart.'),
  quiet: true,
};

const open = countSetting({
  name: 'open',
  label: i18n._('Open sample number'),
  help: i18n._('The sample whose coups or trials are shown.'),
  min: 1,
  max: MAX_SAMPLES,
  initial: 1,
});

const exact = switchSetting({
  name: 'exact',
  label: i18n._('Exact distribution'),
  help: i18n._('Draws the exact chances over the samples.'),
  initial: true,
});

const normal = switchSetting({
  name: 'normal',
  label: i18n._('Normal curve'),
  help: i18n._('Draws the normal curve with the exact mean and standard deviation.'),
  initial: false,
});

/** The model keeps the work within its limit: a new size should never be refused for old samples. */
export const samplesViewSchema = schemaOf(
  {
    tab: tabSetting({
      samples: i18n._('Many samples'),
      intervals: i18n._('Intervals'),
      fit: i18n._('Do the counts fit?'),
    }),
    ...sampleSettings,
    samples: samplesSetting(0, 1),
    compare,
    open: {
      ...optional(open, 'latest'),
      display: (number) => (number === null ? '' : count(number)),
      ...shown,
    } satisfies Setting<number | null>,
    exact: { ...exact, ...shown },
    normal: { ...normal, ...shown },
  },
  sampleChecks,
);

export type SamplesValues = ValuesOf<typeof samplesViewSchema>;

export function sizeLabel(values: SamplesValues): string {
  return offerOf(values).needs === 'chance'
    ? i18n._('Trials in each sample')
    : sampleSettings.size.label;
}

function observed(outcome: Outcome, initial: number): Setting<number> {
  const { help } = sampleSettings.counts;
  return countSetting({
    name: outcome,
    label: OUTCOME_NAMES[outcome],
    help,
    min: 0,
    max: MAX_COUNT,
    initial,
  });
}

const counts = {
  banker: observed('banker', 210),
  player: observed('player', 222),
  tie: observed('tie', 68),
};

/** The link's `counts`, as three fields. They start on an example. */
export const countsSchema: Schema<ByOutcome> = schemaOf(counts, [
  (values) => {
    const total = totalOfCounts(values);
    if (total >= 1 && total <= MAX_COUNT) return undefined;
    const message = (): string =>
      i18n._('The counts must add up to between 1 and {most}.', { most: count(MAX_COUNT) });
    return { setting: counts.tie, message };
  },
]);
