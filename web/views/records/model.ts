import {
  analyse,
  type Analysis,
  type Comparison,
  fairRecordsFor,
  type Observed,
} from '../../../src/records/analysis.ts';
import type { FileJobs } from '../../../src/records/file-jobs.ts';
import type { AnalysisJobs } from '../../../src/records/jobs.ts';
import { LIMITS } from '../../../src/records/limits.ts';
import { unsettled } from '../../../src/records/play.ts';
import {
  coupsIn,
  type Named,
  pooledRecords,
  type Recording,
} from '../../../src/records/recording.ts';
import { readingReport, recordsReport } from '../../../src/records/report.ts';
import { analysisSettings } from '../../../src/records/settings.ts';
import { pick } from '../../../src/settings/schema.ts';
import { planOf } from '../../../src/systems/plan.ts';
import { type Host, Model } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { Collection, ENTERED_ID } from './collection-model.ts';
import { browserDatabase, type Database } from './files-model.ts';
import { FILE_TIMEOUT_MS, Opening } from './opening-model.ts';
import { type RecordsValues, recordsViewSchema } from './settings.ts';

/** What was found, with the very records that it is of. */
export interface Findings {
  records: readonly Named[];
  recording: Recording;
  observed: Observed;
  /** The chosen system's bet that the records lack the cards for. Banker stands in for it. */
  unsettled?: string;
  /** Whether they are the results being entered, whose last shoe is the one to watch. */
  growing: boolean;
}

export class RecordsModel extends Model<RecordsValues> {
  readonly collection: Collection;
  readonly opening: Opening;
  readonly analysing = this.job<{ findings: Findings; theory: Comparison }>();
  /** Whether B, P, T and Backspace enter results. */
  keys = true;
  private readonly saving = this.job();
  private readonly workers: Workers<AnalysisJobs & FileJobs>;

  constructor(host: Host, Entry: WorkerEntry, database: Database = browserDatabase()) {
    super(host, 'records', recordsViewSchema);
    this.workers = this.startWorkers(Entry);
    this.collection = new Collection(this, database);
    // Reading has workers of its own, since cancelling it ends them.
    this.opening = new Opening(host, this.job(), this.startWorkers(Entry), this.collection);
    host.addController({
      hostConnected: () => void this.host.updateComplete.then(() => this.opening.job.resume()),
    });
  }

  override get problems(): (string | undefined)[] {
    return [...super.problems, ...this.collection.files.problems];
  }

  /** The coups that are ticked. Past the limit there is no analysis. */
  get coups(): number {
    return this.collection.items.reduce(
      (sum, { included, recording }) => sum + (included ? coupsIn(recording.shoes) : 0),
      0,
    );
  }

  /** The latest to be finished. They stay on show while the next are worked out. */
  get findings(): Findings | undefined {
    return this.analysing.state === 'idle' ? undefined : this.analysing.previous?.findings;
  }

  get theory(): Comparison | undefined {
    return this.session.reveal(this.findings && this.analysing.previous?.theory);
  }

  /** The findings beside the theory, where both can be shown. */
  get analysis(): Analysis | undefined {
    const { findings, theory } = this;
    return findings && theory && { observed: findings.observed, theory };
  }

  offers(tab: RecordsValues['tab']): boolean {
    if (tab === 'systems') return this.session.offers('bets') && this.session.offers('systems');
    return tab !== 'roads' || this.session.offers('bets');
  }

  get tab(): RecordsValues['tab'] {
    return this.offers(this.values.tab) ? this.values.tab : 'fairness';
  }

  setKeys(on: boolean): void {
    this.keys = on;
    this.host.requestUpdate();
  }

  report({ recording, observed }: Findings): object {
    const { analysis } = this;
    if (!analysis) return readingReport(recording, observed);
    const { system, systems, ...rest } = recordsReport(recording, analysis);
    return this.offers('systems') && !this.findings?.unsettled
      ? { ...rest, system, systems }
      : rest;
  }

  saveCoups({ records }: Findings, save: (file: Blob) => void): void {
    this.saving.start(async ({ signal }) =>
      save(await this.workers.run('writeCoups', records, signal, FILE_TIMEOUT_MS)),
    );
  }

  protected override update(): void {
    const { coups, collection } = this;
    if (coups === 0 || coups > LIMITS.coups) {
      this.analysing.previous = undefined;
      return this.analysing.reset();
    }
    const items = collection.items.filter(({ included }) => included);
    const values = pick(analysisSettings, this.values);
    const key = [
      values,
      items.map(({ id }) => (id === ENTERED_ID ? collection.entered.entries : id)),
    ];
    const total = fairRecordsFor(coups);
    this.analysing.need(
      key,
      async ({ signal, report }) => {
        const records = items.map(({ name, recording }) => ({ name, recording }));
        const recording = pooledRecords(records);
        const bet = unsettled(planOf(values, values, values), recording.shoes);
        const played = bet ? { ...values, side: 'banker' } : values;
        const { observed, theory } = await analyse(
          this.workers,
          recording.shoes,
          played,
          signal,
          (done) => report(done, total),
        );
        const growing = items.every(({ id }) => id === ENTERED_ID);
        return { findings: { records, recording, observed, unsettled: bet, growing }, theory };
      },
      total,
    );
  }
}
