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
import { pasteFormat } from '../../../src/records/stored.ts';
import { pick } from '../../../src/settings/schema.ts';
import { systemName } from '../../../src/systems/names.ts';
import { planOf, type System } from '../../../src/systems/plan.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { type Host, Model } from '../../kit/model.ts';
import type { StoredList } from '../../kit/storage.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { Collection, ENTERED_ID } from './collection-model.ts';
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
  /** How many shoes are drawn of each record for which more were asked, by its id. */
  readonly shoesDrawn = new Map<string, number>();
  override readonly tabs: Tabs<RecordsValues, 'tab'> = new Tabs(this.settings, 'tab', {
    fairness: {},
    dealing: {},
    roads: { offered: () => this.session.offers('bets') },
    systems: { offered: () => this.session.offers('bets') && this.session.offers('systems') },
  });
  private readonly paste: StoredList<string>;
  private readonly saving = this.job();
  private readonly workers: Workers<AnalysisJobs & FileJobs>;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'records', recordsViewSchema);
    this.workers = this.startWorkers(Entry);
    this.collection = new Collection(this);
    this.paste = this.storeList(pasteFormat);
    // Reading has workers of its own, since cancelling it ends them.
    this.opening = new Opening(host, this.job(), this.startWorkers(Entry), this.collection);
    host.addController({
      hostConnected: () => void this.host.updateComplete.then(() => this.opening.job.resume()),
    });
  }

  override get problems(): (string | undefined)[] {
    return [...super.problems, ...this.collection.earlier.problems];
  }

  /** The coups that are ticked. Past the limit there is no analysis. */
  get coups(): number {
    return this.collection.items.reduce(
      (sum, { included, recording }) => sum + (included ? coupsIn(recording?.shoes ?? []) : 0),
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

  /** There is no verdict while a ticked file has a question. */
  get waitsOnAnswer(): boolean {
    const { review } = this.opening;
    const isAsked = (id: string): boolean =>
      review?.id === id && review.outcome.kind === 'question';
    return this.collection.items.some(
      ({ id, included, recording }) => included && (!recording || isAsked(id)),
    );
  }

  /** A stray key must not turn the page from a file to the entered results. */
  get takesKeys(): boolean {
    return this.keys && this.collection.inTheWay.length === 0;
  }

  get pasted(): string {
    return this.paste.items.at(0) ?? '';
  }

  setPasted(text: string): void {
    if (text) this.paste.put([text]);
    else this.paste.remove([pasteFormat.idOf(text)]);
  }

  drawShoes(id: string, shoes: number): void {
    this.shoesDrawn.set(id, shoes);
    this.host.requestUpdate();
  }

  /** Puts one of the named systems in place of the user's own, which Undo brings back. */
  chooseSystem(system: System): void {
    const { side, staking } = this.values;
    const isChosen = (): boolean =>
      this.values.side === system.side && this.values.staking === system.staking;
    if (isChosen()) return;
    const names = {
      system: systemName(system),
      before: systemName({ side, staking }, this.values),
    };
    this.settings.set(system);
    this.undo.did({
      done: i18n._('The system is now “{system}”, in place of “{before}”.', names),
      undone: i18n._('The system is “{before}” again.', names),
      undo: () => this.settings.set({ side, staking }),
      redo: () => this.settings.set(system),
      applies: isChosen,
    });
  }

  setKeys(on: boolean): void {
    this.keys = on;
    this.host.requestUpdate();
  }

  report({ recording, observed }: Findings): object {
    const { analysis } = this;
    if (!analysis) return readingReport(recording, observed);
    const { system, systems, ...rest } = recordsReport(recording, analysis);
    return this.tabs.offers('systems') && !this.findings?.unsettled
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
    if (coups === 0 || coups > LIMITS.coups || this.waitsOnAnswer) {
      this.analysing.previous = undefined;
      return this.analysing.reset();
    }
    const items = collection.items.filter(({ included }) => included);
    const values = pick(analysisSettings, this.values);
    const total = fairRecordsFor(coups);
    this.analysing.need(
      { values, editions: items.map(({ edition }) => edition) },
      async ({ signal, report }) => {
        const records = items.flatMap(({ name, recording }) =>
          recording ? { name, recording } : [],
        );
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
