import type { Tally } from '../../../src/rules/tally.ts';
import { checkpointsBetween } from '../../../src/simulation/checkpoints.ts';
import { CoupRun } from '../../kit/coup-run.ts';
import type { SimulateValues } from './settings.ts';

/** A run that can be shown as it was at any checkpoint. Rewinding loses nothing that was dealt. */
export class RewindableRun extends CoupRun<SimulateValues> {
  /** A link may both deal a run and rewind it. Any other dealing comes back to the latest coup. */
  private opening = false;

  /** The checkpoints up to the moment on show, which is the last of them. */
  get shown(): Tally[] {
    return this.upToMoment(this.tallies);
  }

  get rewound(): boolean {
    return (this.values.rewind ?? Infinity) < this.count;
  }

  /** The numbers of coups that can be shown once they are dealt, up to the run's end. */
  get stops(): number[] {
    return [...checkpointsBetween(0, this.end - 1), this.end];
  }

  /** As much of this run's tallies, or of another's, as the moment on show has. */
  upToMoment(tallies: readonly Tally[]): Tally[] {
    const moment = this.values.rewind ?? Infinity;
    return tallies.filter(({ coups }) => coups <= moment);
  }

  /** Pauses, and shows the run after so many coups. Beyond those dealt, it shows the latest. */
  rewindTo(coups: number): void {
    this.job.pause();
    this.view.settings.set({ rewind: coups < this.count ? coups : null });
  }

  override openLink(named: ReadonlySet<string>): boolean {
    this.opening = true;
    const afresh = super.openLink(named);
    this.opening = false;
    return afresh;
  }

  override start(): void {
    this.showLatest();
    super.start();
  }

  override goTo(goal: number): void {
    this.showLatest();
    super.goTo(goal);
  }

  override reset(): void {
    super.reset();
    this.showLatest();
  }

  private showLatest(): void {
    if (!this.opening && this.values.rewind !== null) this.view.settings.amend({ rewind: null });
  }
}
