import type { ReactiveControllerHost } from 'lit';

/** Something destroyed or replaced, and the way back. */
export interface Deed {
  /** A whole sentence: "The table was cleared." */
  done: string;
  undo(): void;
  /** False once Undo would also reverse something later. The deed and its notice then go. */
  applies?(): boolean;
  /** With these, Undo says what it undid ("The table is back.") and offers Redo. */
  undone?: string;
  redo?(): void;
}

const MOST_DEEDS = 200;

/** A view's deeds that can be taken back, latest first. The view shows the notice. */
export class Undo {
  /** The sentence in the notice, until it is dismissed. */
  notice?: string;
  private past: Deed[] = [];
  private future: Deed[] = [];

  constructor(private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  get canUndo(): boolean {
    return this.past.length > 0 && !this.latestIsStale;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** A `quiet` deed, such as one typed result, can be undone but gets no notice. */
  did(deed: Deed, quiet = false): void {
    this.past = [...this.past.slice(1 - MOST_DEEDS), deed];
    this.future = [];
    this.show(quiet ? undefined : deed.done);
  }

  undo(): void {
    if (this.latestIsStale) return this.dropStale();
    const deed = this.past.pop();
    if (!deed) return;
    deed.undo();
    this.future = deed.redo ? [...this.future, deed] : [];
    this.show(deed.undone ?? this.past.at(-1)?.done);
  }

  redo(): void {
    const deed = this.future.pop();
    if (!deed) return;
    deed.redo?.();
    this.past.push(deed);
    this.show(deed.done);
  }

  /** Only the latest deed is asked: an earlier one may apply again once that is undone. */
  dropStale(): void {
    while (this.latestIsStale) {
      this.past.pop();
      this.dismiss();
    }
  }

  dismiss(): void {
    this.show(undefined);
  }

  /** Call it when the deeds no longer apply, as when another tab has changed what they changed. */
  forget(): void {
    this.past = [];
    this.future = [];
    this.dismiss();
  }

  private get latestIsStale(): boolean {
    return this.past.at(-1)?.applies?.() === false;
  }

  private show(notice: string | undefined): void {
    this.notice = notice;
    this.host.requestUpdate();
  }
}
