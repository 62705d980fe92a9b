import type { FileJobs } from '../../../src/records/file-jobs.ts';
import type { Outcome } from '../../../src/records/preview.ts';
import type { Answers } from '../../../src/records/read/reading.ts';
import { readSettings } from '../../../src/settings/schema.ts';
import { Form } from '../../kit/form.ts';
import type { Job, Task } from '../../kit/job.ts';
import type { Host } from '../../kit/model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { Collection, Item } from './collection-model.ts';
import type { Original } from './files-model.ts';
import { readingSchema } from './settings.ts';

/** A file is one job, and the largest takes minutes on a weak laptop. */
export const FILE_TIMEOUT_MS = 600_000;
const NO_ANSWERS = readSettings(readingSchema, {}).values;

export interface Incoming extends Original {
  name: string;
  /** The ids of the files that were opened with it. */
  company: Set<string>;
  /** Once it is in the list. */
  id?: string;
}

/** A file whose reading is on show, to be checked, changed or answered. */
export type Review = Incoming & { outcome: Outcome };

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Files on their way in. A record changes only when a file has been read whole. */
export class Opening {
  /** The files still to be read. The first is being read. */
  waiting: Incoming[] = [];
  readonly form: Form<Required<Answers>>;
  private reviews: Review[] = [];

  constructor(
    private readonly host: Host,
    readonly job: Job,
    private readonly workers: Workers<FileJobs>,
    private readonly collection: Collection,
  ) {
    this.form = new Form(host, 'reading', readingSchema, (previous) => {
      const { review, form } = this;
      if (review && JSON.stringify(previous) !== JSON.stringify(form.values))
        this.read([{ ...review, answers: form.values }]);
    });
  }

  /** Questions and refusals come first. The reading of a file that has since been removed is not shown. */
  get review(): Review | undefined {
    const ids = this.collection.items.map(({ id }) => id);
    return this.reviews.find(({ id }) => id === undefined || ids.includes(id));
  }

  /** How many more files have a question or a refusal to show. */
  get unsettled(): number {
    return this.reviews.filter((each) => each !== this.review && each.outcome.kind !== 'read')
      .length;
  }

  open(files: readonly { name: string; input: Blob | string }[]): void {
    const company = new Set<string>();
    // A second try at a file replaces the first, and a refusal that has been seen needs no more.
    const settled = (each: Review): boolean =>
      files.some(({ name }) => name === each.name) ||
      (each === this.review && each.outcome.kind === 'refused');
    this.show(this.reviews.filter((each) => !settled(each)));
    this.read([...this.waiting, ...files.map((file) => ({ ...file, answers: {}, company }))]);
  }

  openFiles(files: Iterable<File>): void {
    this.open(Array.from(files, (file) => ({ name: file.name, input: file })));
  }

  /** Shows how a file in the list was read. */
  reopen({ id, name, original }: Item): void {
    if (original) this.read([...this.waiting, { id, name, ...original, company: new Set() }]);
  }

  /** Reads the file on show as if nothing had been said about it. */
  startAgain(): void {
    this.form.set(NO_ANSWERS);
  }

  cancel(): void {
    this.waiting = [];
    this.job.reset();
    this.workers.stop();
    this.show(this.reviews);
  }

  /** Closes the review, and goes on to the next. */
  close(): void {
    if (this.waiting[0]?.input === this.review?.input) this.cancel();
    this.show(this.reviews.filter((each) => each !== this.review && each.outcome.kind !== 'read'));
  }

  private show(reviews: Review[]): void {
    this.reviews = reviews;
    const answers = { ...NO_ANSWERS, ...this.review?.answers };
    if (JSON.stringify(answers) !== JSON.stringify(this.form.values)) this.form.wipe(answers);
    this.host.requestUpdate();
  }

  private read(files: Incoming[]): void {
    if (this.job.running) this.workers.stop();
    this.waiting = files;
    this.job.start(async (task) => {
      while (this.waiting.length > 0) {
        const outcome = await this.outcomeOf(this.waiting[0], task);
        task.signal.throwIfAborted();
        await this.take({ ...this.waiting.splice(0, 1)[0], outcome });
        task.signal.throwIfAborted();
      }
    });
  }

  private async outcomeOf(
    { input, answers }: Incoming,
    { signal, report }: Task<void>,
  ): Promise<Outcome> {
    const progress = new BroadcastChannel(`baccarat-lab:reading:${newId()}`);
    progress.onmessage = ({ data }: MessageEvent<number>) => report(data, 1);
    report(0, 1);
    try {
      return await this.workers.run(
        'read',
        { input, answers, channel: progress.name },
        signal,
        FILE_TIMEOUT_MS,
      );
    } finally {
      progress.close();
    }
  }

  private async take(review: Review): Promise<void> {
    const { name, input, answers, company, outcome } = review;
    const listed = this.collection.items.find(({ id }) => id === review.id);
    if (outcome.kind === 'read' && listed?.original?.answers !== answers) {
      const file = { id: newId(), recording: outcome.recording, original: { input, answers } };
      if (listed) this.collection.replace(listed.id, file);
      else this.collection.add({ ...file, name }, company);
      company.add((review.id = file.id));
    }
    const open = this.reviews.filter(
      (each) => each.input !== input && each.outcome.kind !== 'read',
    );
    const first =
      this.review?.input === input ||
      listed !== undefined ||
      !open.some((each) => each.company === company);
    this.show(first ? [review, ...open] : [...open, review]);
    await this.collection.files.settled;
  }
}
