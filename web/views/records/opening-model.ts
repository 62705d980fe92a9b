import type { FileJobs } from '../../../src/records/file-jobs.ts';
import type { Outcome } from '../../../src/records/preview.ts';
import { coupsIn } from '../../../src/records/recording.ts';
import type { Answers } from '../../../src/records/read/reading.ts';
import type { Original } from '../../../src/records/stored.ts';
import { readSettings } from '../../../src/settings/schema.ts';
import { Form } from '../../kit/form.ts';
import type { Job, Task } from '../../kit/job.ts';
import type { Host } from '../../kit/model.ts';
import { same } from '../../kit/same.ts';
import type { Workers } from '../../kit/workers.ts';
import type { Collection, Item } from './collection-model.ts';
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
  /** Whether its reading is to be shown, even if it raises no question. */
  inspected?: boolean;
}

/** A file whose reading is on show, to be checked, changed or answered. */
export type Review = Incoming & { outcome: Outcome };

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function isSameFile(a: Incoming, b: Incoming): boolean {
  return a.id !== undefined && b.id !== undefined
    ? a.id === b.id
    : a.input === b.input && a.name === b.name;
}

/** Files on their way in. A record changes only when a file has been read whole. */
export class Opening {
  /** The files still to be read. The first is being read. */
  waiting: Incoming[] = [];
  /** The last file to join the list, and its coups. */
  latest?: { name: string; coups: number };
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
      if (!review || same(previous, form.values)) return;
      // Another reading may give other shoes, so an order of the old ones is dropped.
      const shoeOrder = same(previous.shoeOrder, form.values.shoeOrder)
        ? null
        : form.values.shoeOrder;
      this.readFirst({ ...review, answers: { ...form.values, shoeOrder }, inspected: true });
    });
    void collection.settled.then(() => {
      for (const item of collection.items)
        if (item.included && !item.recording) this.reopen(item, false);
    });
  }

  /** Questions and refusals come first. The reading of a file that has since been removed is not shown. */
  get review(): Review | undefined {
    return this.standing.at(0);
  }

  private get standing(): Review[] {
    const ids = this.collection.items.map(({ id }) => id);
    return this.reviews.filter(({ id }) => id === undefined || ids.includes(id));
  }

  /** How many more files have a question or a refusal to show. */
  get unsettled(): number {
    return this.standing.filter((each) => each !== this.review && each.outcome.kind !== 'read')
      .length;
  }

  open(files: readonly { name: string; input: Blob | string }[]): void {
    const company = new Set<string>();
    this.latest = undefined;
    // A second try at a file replaces the first, and what has been seen needs no more, bar a question.
    const settled = (each: Review): boolean =>
      files.some(({ name }) => name === each.name) ||
      (each === this.review && each.outcome.kind !== 'question');
    this.show(this.reviews.filter((each) => !settled(each)));
    this.read([...this.waiting, ...files.map((file) => ({ ...file, answers: {}, company }))]);
  }

  openFiles(files: Iterable<File>): void {
    this.open(Array.from(files, (file) => ({ name: file.name, input: file })));
  }

  /** Shows how a file in the list was read, or the question that it waits on. */
  reopen({ id, name, original }: Item, inspected = true): void {
    if (original)
      this.read([...this.waiting, { id, name, ...original, company: new Set(), inspected }]);
  }

  /** Reads a file in the list again, with some answers changed. */
  amend({ id, name, original }: Item, changes: Answers): void {
    if (!original) return;
    const answers = { ...original.answers, ...changes };
    this.readFirst({
      id,
      name,
      input: original.input,
      answers,
      company: new Set(),
      inspected: this.review?.id === id,
    });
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
    const { review, waiting } = this;
    if (review && waiting.length > 0 && isSameFile(waiting[0], review)) this.cancel();
    this.show(this.reviews.filter((each) => each !== this.review && each.outcome.kind !== 'read'));
  }

  private show(reviews: Review[]): void {
    this.reviews = reviews;
    const answers = { ...NO_ANSWERS, ...this.review?.answers };
    if (!same(answers, this.form.values)) this.form.wipe(answers);
    this.host.requestUpdate();
  }

  /** Other files keep their places in the queue. */
  private readFirst(file: Incoming): void {
    this.read([file, ...this.waiting.filter((each) => !isSameFile(each, file))]);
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

  /** A file joins the list once it is read, or raises a question. A question never replaces a reading. */
  private keep(review: Review): void {
    const { name, input, answers, company, outcome } = review;
    const listed = this.collection.items.find(({ id }) => id === review.id);
    const recording = outcome.kind === 'read' ? outcome.recording : undefined;
    const isKnown =
      listed && same(listed.original?.answers, answers) && (listed.recording || !recording);
    if (outcome.kind === 'refused' || isKnown || (listed?.recording && !recording)) return;
    const file = {
      id: listed?.id ?? newId(),
      name: listed?.name ?? name,
      edition: newId(),
      recording,
      original: { input, answers },
    };
    if (listed) this.collection.replace(file);
    else if (review.id === undefined) {
      review.id = this.collection.add(file, company);
      company.add(review.id);
      if (recording) this.latest = { name, coups: coupsIn(recording.shoes) };
    }
  }

  private async take(review: Review): Promise<void> {
    const { company, outcome, inspected } = review;
    this.keep(review);
    const open = this.reviews.filter(
      (each) => !isSameFile(each, review) && each.outcome.kind !== 'read',
    );
    const waitsItsTurn = !inspected && open.some((each) => each.company === company);
    if (outcome.kind === 'read' && !inspected) this.show(open);
    else this.show(waitsItsTurn ? [...open, review] : [review, ...open]);
    await this.collection.settled;
  }
}
