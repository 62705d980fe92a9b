import { OUTCOMES } from '../../../src/rules/coup.ts';
import { written } from '../../../src/samples/boundary.ts';
import { fitTestOf, SHOE_CATEGORIES } from '../../../src/samples/fit-settings.ts';
import {
  type ByOutcome,
  type ChiSquares,
  type Fit,
  fitOf,
  type FitTest,
  simulateFit,
  talliesFor,
} from '../../../src/samples/fit.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import { sampledGame } from '../../../src/samples/settings.ts';
import { tailShare } from '../../../src/samples/shape.ts';
import { readSettings } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { Form } from '../../kit/form.ts';
import { same } from '../../kit/same.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import { countsSchema, type SamplesValues } from './settings.ts';

const TALLIES = 10_000;
export const SIGNIFICANCE = 0.05;
/** Sixty rolls of a die. */
const EXAMPLE_ROLLS = [8, 12, 9, 11, 6, 14];

/** Where the chances of the null hypothesis come from. */
export type Hypothesis = 'shoe' | 'equal' | 'own';

const listed = (counts: ByOutcome): number[] => OUTCOMES.map((outcome) => counts[outcome]);

/** A goodness-of-fit test of the counts that the reader types. */
export class FitModel extends SubModel<SamplesValues, { workers: Workers<SamplingJobs> }> {
  readonly drawing = this.job<ChiSquares>();
  /** Against the shoe, the counts have a field each. */
  readonly form: Form<ByOutcome> = new Form(this.view.host, 'counts', countsSchema, (previous) => {
    if (!same(previous, this.form.values)) this.settings.set({ counts: listed(this.form.values) });
  });

  get hypothesis(): Hypothesis {
    const { chances } = this.values;
    if (chances === null) return 'shoe';
    return chances === 'equal' ? 'equal' : 'own';
  }

  get test(): FitTest {
    const { counts, chances } = this.values;
    return fitTestOf(counts ?? listed(this.form.values), chances, sampledGame(this.values));
  }

  /** A shoe's expected counts are exact values, so a class that hides those hides its test. */
  get theory(): Fit<string> | undefined {
    const { counts, chances, game } = this.test;
    const fit = fitOf<string>(counts, chances);
    return game ? this.view.session.reveal(fit) : fit;
  }

  /** None, where the counts are too large to draw again. */
  get tallies(): number {
    return talliesFor(this.test, TALLIES);
  }

  get simulatedPValue(): number | undefined {
    const { value } = this.drawing;
    const { theory } = this;
    return theory && value?.count
      ? tailShare(value.counts, { atLeast: theory.chiSquare })
      : undefined;
  }

  /** Where the curve cannot be trusted the simulation decides, and until it has, nothing does. */
  rejects({ pValue, scarce }: Fit<string>): boolean | undefined {
    const deciding = scarce.length > 0 && this.tallies > 0 ? this.simulatedPValue : pValue;
    return deciding === undefined ? undefined : deciding < SIGNIFICANCE;
  }

  /** The counts stay, where they suit the new hypothesis. */
  suppose(hypothesis: Hypothesis): void {
    const { counts } = this.values;
    this.showCounts();
    if (hypothesis !== 'shoe') {
      const kept = counts ?? EXAMPLE_ROLLS;
      const chances =
        hypothesis === 'equal' ? 'equal' : kept.map(() => written(`1/${kept.length}`));
      this.settings.set({ counts: kept, chances });
    } else if (counts?.length === SHOE_CATEGORIES) {
      this.settings.set({ counts, chances: null });
    } else {
      const notice = i18n._('The shoe has three outcomes, so an example replaced your counts.');
      this.view.replaceSettings({ counts: null, chances: null }, notice);
    }
  }

  override opened(): void {
    this.showCounts();
  }

  override changed({ counts }: SamplesValues): void {
    const now = this.values.counts;
    if (!same(counts, now) && !same(now, listed(this.form.values))) this.showCounts();
  }

  override update(): void {
    const { tallies, theory, test } = this;
    if (!theory) return this.drawing.reset();
    const { seed } = this.values;
    const size = theory.coups;
    this.drawing.need(
      { game: test.game, chances: test.chances, seed, size },
      ({ signal, report }) => {
        let done = 0;
        const dealt = (coups: number): void => report((done += coups / size), tallies);
        return simulateFit({ pool: this.view.workers, seed, signal, dealt }, test, tallies);
      },
      tallies,
    );
  }

  private showCounts(): void {
    const { counts } = this.values;
    if (counts?.length !== SHOE_CATEGORIES)
      return this.form.wipe(readSettings(countsSchema, {}).values);
    const [banker, player, tie] = counts;
    this.form.wipe({ banker, player, tie });
  }
}
