import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { analyse, type Analysis } from '../../../src/records/analysis.ts';
import type { FileJobs } from '../../../src/records/file-jobs.ts';
import type { AnalysisJobs } from '../../../src/records/jobs.ts';
import { type Named, pooled, withFile } from '../../../src/records/notebook.ts';
import type { Answers, Question } from '../../../src/records/read/source.ts';
import { coupsIn, MOST_BYTES, type Recording, tooLarge } from '../../../src/records/recording.ts';
import {
  analysisChecks,
  analysisSettings,
  type AnalysisValues,
} from '../../../src/records/settings.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { counted } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { scaleSetting } from '../../shared/charts/funnel-scale.ts';
import { ClassSession } from '../../kit/session.ts';
import { download } from '../../kit/download.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import { Workers } from '../../shared/workers.ts';
import { Keeper } from './keeper.ts';
import RecordsWorker from './worker.ts?worker&inline';

/** A file is one job, and the largest takes minutes on a weak laptop. */
const FILE_TIMEOUT_MS = 600_000;

const schema = schemaOf({ ...analysisSettings, scale: scaleSetting }, analysisChecks);
/** The settings that change what is found, and not only how it is drawn. */
const ANALYSED = Object.keys(analysisSettings) as (keyof AnalysisValues)[];

/** A file or pasted text on its way in, with the answers given about it so far. */
export interface Incoming {
  name: string;
  input: Blob | string;
  answers: Answers;
}

/** An analysis, with the very records that it is of. */
export interface Findings {
  records: readonly Named[];
  recording: Recording;
  analysis: Analysis;
}

/** The view's state, and what its controls do. */
export class Desk implements ReactiveController {
  readonly workers: Workers<AnalysisJobs & FileJobs>;
  readonly session: ClassSession;
  readonly settings: LinkedSettings<ValuesOf<typeof schema>>;
  readonly keeper = new Keeper(() => this.recordsChanged());
  /** The name of what is being read. */
  reading?: string;
  asking?: { incoming: Incoming; question: Question };
  refusal?: string;
  news?: string;
  /** The latest to be finished. They stay on show while the next are worked out. */
  findings?: Findings;
  /** The fair records dealt so far, while an analysis runs. */
  progress?: number;
  private stale = true;
  private reader = new AbortController();
  private analyser = new AbortController();

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    this.workers = new Workers(host, RecordsWorker);
    this.session = new ClassSession(host);
    this.settings = new LinkedSettings(host, 'records', schema, {
      opened: () => this.analyse(),
      changed: (previous) => {
        if (ANALYSED.some((key) => this.settings.values[key] !== previous[key])) this.analyse();
      },
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.workers.pool.warm();
    if (this.stale && this.progress === undefined) this.analyse();
  }

  /** Resolves to whether it was read. Until then, and if it is not, no record changes. */
  async open(incoming: Incoming): Promise<boolean> {
    const { name, input, answers } = incoming;
    this.dismiss();
    const refuse = (why: string): string =>
      (this.refusal = `Could not read ${quote(name)}. ${why} Your results are as they were.`);
    if ((typeof input === 'string' ? input.length : input.size) > MOST_BYTES) {
      refuse(tooLarge('It'));
      return false;
    }
    const { signal } = (this.reader = new AbortController());
    this.reading = name;
    const reading = await this.workers.attempt((pool) =>
      pool.run('read', { input, answers }, signal, FILE_TIMEOUT_MS),
    );
    if (signal.aborted) return false;
    this.reading = undefined;
    if (reading?.kind === 'read') {
      const { recording } = reading;
      this.keeper.change(withFile(this.keeper.notebook, { name, recording }));
      const problems = recording.problems.length;
      this.news =
        `Read ${counted(coupsIn(recording.shoes), 'coup')} from ${quote(name)}` +
        (problems > 0 ? `, with problems in ${counted(problems, 'row')}.` : '.');
    } else if (reading?.kind === 'question') this.asking = { incoming, question: reading.question };
    else refuse(reading?.message ?? 'The reading was interrupted.');
    this.host.requestUpdate();
    return reading?.kind === 'read';
  }

  /** Gives up any reading or question, and clears what was said about the last. */
  dismiss(): void {
    this.reader.abort();
    this.reading = this.asking = this.refusal = this.news = undefined;
    this.host.requestUpdate();
  }

  async save(
    what: 'coups' | 'problems' | 'report',
    { records, analysis }: Findings,
  ): Promise<void> {
    const { signal } = new AbortController();
    const exact = !this.session.exactHidden;
    const file = await this.workers.attempt((pool) =>
      what === 'report'
        ? pool.run('writeJson', { records, analysis, exact }, signal, FILE_TIMEOUT_MS)
        : pool.run('writeCsv', { records, of: what }, signal, FILE_TIMEOUT_MS),
    );
    if (file) download(`baccarat records ${what}`, what === 'report' ? 'json' : 'csv', file);
  }

  private recordsChanged(): void {
    this.news = undefined;
    this.stale = true;
    if (this.host.isConnected) this.analyse();
  }

  analyse(): void {
    this.analyser.abort();
    const { signal } = (this.analyser = new AbortController());
    const records = this.keeper.included;
    this.stale = records.length > 0;
    this.progress = this.stale ? 0 : undefined;
    this.host.requestUpdate();
    if (!this.stale) return void (this.findings = undefined);

    const recording = pooled(records);
    const values = Object.fromEntries(
      ANALYSED.map((key) => [key, this.settings.values[key]]),
    ) as unknown as AnalysisValues;
    const progressed = (done: number): void => {
      this.progress = done;
      this.host.requestUpdate();
    };
    void this.workers
      .attempt((pool) => analyse(pool, recording.shoes, values, signal, progressed))
      .then((analysis) => {
        if (signal.aborted) return;
        this.progress = undefined;
        this.stale = !analysis;
        this.findings = analysis && { records, recording, analysis };
        this.host.requestUpdate();
      });
  }
}
