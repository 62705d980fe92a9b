import { type Collected, isAboutCards, only } from '../../../src/classroom/collection.ts';
import { READING_LIMITS } from '../../../src/classroom/reading-limits.ts';
import type { Reading } from '../../../src/classroom/reading.ts';
import { collect, type Receipt } from '../../../src/classroom/receipt.ts';
import { type Group, groupsOf } from '../../../src/classroom/students.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { SavedClass } from '../../course/saved-class.ts';
import type { Task } from '../../kit/job.ts';
import { ClassPart } from './part-model.ts';

/** One paste, or one drop of files. */
interface Batch {
  saved: SavedClass;
  inputs: readonly (File | string)[];
  /** Of the inputs that have been read so far. */
  readings: Reading[][];
  /** Hears whether all of it was taken. */
  done(taken: boolean): void;
}

function sumOf(one: Receipt, other: Receipt): Receipt {
  return {
    handIns: one.handIns + other.handIns,
    rows: one.rows + other.rows,
    known: one.known + other.known,
    remarks: [...one.remarks, ...other.remarks],
  };
}

/** Reads what the teacher pastes and drops, and adds it to the class. */
export class InboxModel extends ClassPart {
  /** It goes on while another tab of the view is open. */
  readonly reading = this.view.job();
  private latest?: { code: string; receipt: Receipt | 'cancelled' };
  private queue: Batch[] = [];
  /** A reload hides the truths again, for the next class to see the screen. */
  private readonly revealed = new Set<string>();

  override update(): void {
    const batch = this.queue.at(0);
    if (batch)
      this.reading.need([batch.done], (task) => this.read(batch, task), batch.inputs.length);
  }

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** What became of the last paste or files. */
  get receipt(): Receipt | 'cancelled' | undefined {
    return this.latest?.code === this.view.code ? this.latest.receipt : undefined;
  }

  get groups(): Group[] {
    const { collected, roll } = this.view.saved;
    return groupsOf(collected.items, roll.students);
  }

  /** Resolves to whether all of it was taken. What comes during a reading waits its turn. */
  take(inputs: readonly (File | string)[]): Promise<boolean> {
    if (inputs.length === 0) return Promise.resolve(false);
    if (!this.busy) this.latest = undefined;
    this.view.host.requestUpdate();
    return new Promise((done) =>
      this.queue.push({ saved: this.view.saved, inputs, readings: [], done }),
    );
  }

  cancel(): void {
    for (const batch of this.queue) batch.done(false);
    this.queue = [];
    this.reading.reset();
    this.view.readers.stop();
    this.latest = { code: this.view.code, receipt: 'cancelled' };
  }

  isRevealed(key: string): boolean {
    return this.revealed.has(`${this.view.code}/${key}`);
  }

  toggleTruth(key: string): void {
    const own = `${this.view.code}/${key}`;
    if (!this.revealed.delete(own)) this.revealed.add(own);
    this.view.host.requestUpdate();
  }

  removeRow(id: string): void {
    this.remove((item) => item.id === id, i18n._('The row was removed.'));
  }

  get hasAnswers(): boolean {
    return only('hand-in', this.view.saved.collected.items).some((item) => !isAboutCards(item));
  }

  clearAnswers(): void {
    this.remove((item) => !isAboutCards(item), i18n._('The answers and their marks were cleared.'));
  }

  clearCards(): void {
    this.remove(isAboutCards, i18n._('The groups’ counts were cleared.'));
  }

  /** Undo puts back what went, beside whatever has come since. */
  private remove(which: (item: Collected) => boolean, done: string): void {
    const { saved } = this.view;
    const removed = saved.remove(which);
    this.latest = undefined;
    this.view.undo.did({ done, undo: () => saved.collected.add(removed) });
  }

  private async readOne(
    input: File | string,
    code: string,
    signal: AbortSignal,
    progressed: (share: number) => void,
  ): Promise<Reading[]> {
    const most = READING_LIMITS.bytes;
    // Even copying such a paste to a worker would hold up the page.
    if (typeof input === 'string' && input.length > most)
      return [{ name: '', found: [], tables: [], flaw: { code: 'too-large', most } }];
    // Every tab hears a channel, so each reading has a name of its own.
    const worker = new BroadcastChannel(`reading-${randomSeed()}`);
    worker.onmessage = ({ data }: MessageEvent<number>) => progressed(data);
    try {
      return await this.view.readers.run(
        'readHandIns',
        { input, code, channel: worker.name },
        signal,
      );
    } finally {
      worker.close();
    }
  }

  private async read(batch: Batch, { signal, report }: Task<void>): Promise<void> {
    const { saved, inputs, readings } = batch;
    while (readings.length < inputs.length) {
      const read = await this.readOne(inputs[readings.length], saved.code, signal, (share) =>
        report(readings.length + share, inputs.length),
      );
      if (signal.aborted) return;
      readings.push(read);
      report(readings.length, inputs.length);
    }
    const { collected, papers, values, code } = saved;
    // Another tab may have collected some of the same just now.
    await collected.sync();
    if (signal.aborted) return;
    const expected = { code, seats: values.seats, papers };
    const { items, receipt } = collect(collected.items, readings.flat(), expected, Date.now());
    collected.add(items);
    // It is reported only once it is saved, or its warning is up.
    await collected.settled;
    const earlier = this.latest?.code === code ? this.latest.receipt : undefined;
    this.latest = {
      code,
      receipt: typeof earlier === 'object' ? sumOf(earlier, receipt) : receipt,
    };
    this.queue = this.queue.filter((each) => each !== batch);
    batch.done(receipt.remarks.every(({ about }) => about === 'totals'));
    this.view.host.requestUpdate();
  }
}
