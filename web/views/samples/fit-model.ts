import type { Samples } from '../../../src/samples/blocks.ts';
import { outcomeChances } from '../../../src/samples/exact.ts';
import {
  type ByOutcome,
  drawChiSquares,
  type Fit,
  fitOf,
  talliesFor,
  totalOfCounts,
} from '../../../src/samples/fit.ts';
import type { SamplingJobs } from '../../../src/samples/jobs.ts';
import { sampledGame } from '../../../src/samples/settings.ts';
import { tailShare } from '../../../src/samples/shape.ts';
import { readSettings } from '../../../src/settings/schema.ts';
import { Form } from '../../kit/form.ts';
import { TabModel } from '../../kit/tab-model.ts';
import type { Workers } from '../../kit/workers.ts';
import { countsSchema, type SamplesValues } from './settings.ts';

const TALLIES = 10_000;
export const SIGNIFICANCE = 0.05;

/** A goodness-of-fit test of the counts that the reader types. */
export class FitModel extends TabModel<SamplesValues, { workers: Workers<SamplingJobs> }> {
  readonly dealing = this.view.job<Samples>();
  readonly form: Form<ByOutcome> = new Form(this.view.host, 'counts', countsSchema, () =>
    this.settings.set({ counts: this.form.values }),
  );

  /** The expected counts are exact values, so the whole test is theory. */
  get theory(): Fit | undefined {
    const chances = outcomeChances(sampledGame(this.values));
    return this.view.session.reveal(fitOf(this.form.values, chances));
  }

  /** None, where the counts are too large to deal again. */
  get tallies(): number {
    return talliesFor(totalOfCounts(this.form.values), TALLIES);
  }

  get simulatedPValue(): number | undefined {
    const { value } = this.dealing;
    const { theory } = this;
    return theory && value?.count
      ? tailShare(value.counts, { atLeast: theory.chiSquare })
      : undefined;
  }

  /** The simulation decides where the curve cannot be trusted. */
  rejects({ pValue, scarce }: Fit): boolean {
    return (scarce.length > 0 ? (this.simulatedPValue ?? pValue) : pValue) < SIGNIFICANCE;
  }

  followLink(): void {
    this.form.wipe(this.values.counts ?? readSettings(countsSchema, {}).values);
  }

  update(): void {
    const { tallies, theory } = this;
    const { values, workers: pool } = this.view;
    const game = sampledGame(values);
    const { seed } = values;
    if (!theory) return this.dealing.reset();
    const size = theory.coups;
    this.dealing.need(
      [game, seed, size],
      ({ signal, report }) => {
        let done = 0;
        const dealt = (coups: number): void => report((done += coups / size), tallies);
        return drawChiSquares(
          { pool, seed, signal, dealt },
          { game, size, chances: outcomeChances(game) },
          tallies,
        );
      },
      tallies,
    );
  }
}
