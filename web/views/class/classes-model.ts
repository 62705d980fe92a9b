import { classSchema, type ClassValues, NO_CLASS } from '../../../src/classroom/class.ts';
import {
  LARGEST_CLASS_FILE,
  readClassFile,
  writeClassFile,
} from '../../../src/classroom/class-file.ts';
import {
  type ClassDocument,
  documentOf,
  meeting,
  type Taught,
  taughtSchema,
  withValues,
} from '../../../src/classroom/document.ts';
import { packed, unpacked } from '../../../src/classroom/packed-work.ts';
import { codeSetting } from '../../../src/classroom/seat.ts';
import { classFileProblem } from '../../../src/classroom/wording.ts';
import { entriesOf } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { quote } from '../../../src/text/quote.ts';
import { classes, savedClass } from '../../course/saved-class.ts';
import { same } from '../../kit/same.ts';
import type { ClassViewValues } from './settings.ts';
import { ClassPart } from './part-model.ts';

/** Which of the teacher's classes is open, and how classes come and go. */
export class ClassesModel extends ClassPart {
  /** Why a file could not be opened. */
  problem?: string;
  /** What a link or a file said of a class that was saved already. */
  private offer?: { code: string; values: Partial<Taught> };
  /** What this tab last told the session. Two tabs that teach two classes must not argue. */
  private taught?: ClassValues;

  get all(): readonly ClassDocument[] {
    return classes.items;
  }

  /** The settings in which the link or file that was just opened differs from the saved class. */
  get differences(): string[] {
    const { offer, view } = this;
    if (offer?.code !== view.code) return [];
    return entriesOf(taughtSchema)
      .filter(([key]) => key in offer.values && !same(offer.values[key], view.saved.values[key]))
      .map(([, { label }]) => label);
  }

  override opened(): void {
    this.taught = this.offer = this.problem = undefined;
    if (this.values.role === 'teacher') this.followLink();
  }

  override changed(): void {
    // A link that differs only in its role counts as a change.
    if (this.values.role === 'teacher' && this.values.code === null) this.followLink();
  }

  override update(): void {
    const { view } = this;
    const { role, code } = view.session.value;
    if (role === 'teacher' && this.values.role !== 'teacher' && this.values.code === null)
      this.settings.amend({ ...NO_CLASS, role, code });
    if (view.page !== 'teacher') return void (this.taught = undefined);
    // An offer that agrees with the class must not come back at the teacher's next change.
    if (view.ready && this.offer?.code === view.code && this.differences.length === 0)
      this.offer = undefined;
    if (!view.ready || same(this.taught, view.setUp)) return;
    this.taught = view.setUp;
    view.session.teach(packed(view.setUp));
  }

  takeOffer(): void {
    const { saved } = this.view;
    const values = this.offer?.values ?? {};
    const before = saved.values;
    this.offer = undefined;
    saved.change((now) => withValues(now, values));
    const after = saved.values;
    this.view.undo.did({
      done: i18n._('The class was changed.'),
      undo: () => saved.change((now) => withValues(now, before)),
      applies: () => same(saved.values, after),
    });
  }

  declineOffer(): void {
    this.offer = undefined;
    this.view.host.requestUpdate();
  }

  /** A new class with the same work, and nothing collected. */
  copy(): void {
    const code = this.freeCode();
    classes.add([documentOf(code, this.view.setUp)]);
    this.show(code);
  }

  /** Only a class that has collected nothing, since a hand-in belongs to its code. */
  rename(code: string): void {
    const { document, code: old } = this.view.saved;
    classes.add([withValues(document, { code })]);
    classes.remove([old]);
    this.settings.set({ code });
  }

  remove(): void {
    const { saved, session } = this.view;
    const { document, code } = saved;
    const collected = saved.remove(() => true);
    classes.remove([code]);
    const other = this.all.at(-1);
    if (other) this.show(other.values.code);
    else session.leave();
    const undo = (): void => {
      classes.change(code, (now) => meeting(now, document));
      saved.collected.add(collected);
      this.show(code);
    };
    this.view.undo.did({ done: i18n._('Class {code} was deleted.', { code }), undo });
  }

  get fileText(): string {
    const { document, collected } = this.view.saved;
    return writeClassFile({ document, collected: collected.items });
  }

  /** A file adds to a class that is saved here, and replaces nothing. */
  async openFiles(files: readonly File[]): Promise<void> {
    const problems: string[] = [];
    for (const file of files) {
      const reading =
        file.size > LARGEST_CLASS_FILE
          ? 'too-large'
          : await file.text().then(readClassFile, () => 'damaged' as const);
      if (typeof reading === 'string') {
        problems.push(classFileProblem(reading, quote(file.name)));
        continue;
      }
      const { values } = reading.document;
      classes.change(values.code, (now) => meeting(now, reading.document));
      savedClass(values.code).collected.add(reading.collected);
      this.show(values.code);
      this.offer = { code: values.code, values };
    }
    this.problem = problems.join(' ') || undefined;
    this.view.host.requestUpdate();
  }

  private show(code: string): void {
    this.settings.go({ role: 'teacher', code, paper: '' });
  }

  private freeCode(): string {
    const code = codeSetting.initial();
    return classes.get(code) ? this.freeCode() : code;
  }

  /** A link of the second release holds a whole class. That is saved, and leaves the address. */
  private followLink(): void {
    const values = unpacked(this.values);
    const code = values.code ?? this.freeCode();
    const given = entriesOf(classSchema)
      .map(([key]) => key)
      .filter((key) => key !== 'code' && !same(values[key], NO_CLASS[key]));
    const linked = documentOf(code, values);
    const document = { ...linked, bare: given.length === 0 };
    classes.change(code, (now) => meeting(now, document));
    if (given.length > 0)
      this.offer = {
        code,
        values: Object.fromEntries(given.map((key) => [key, linked.values[key]])),
      };
    const blank: Partial<ClassViewValues> = { ...NO_CLASS, seat: null, code };
    this.settings.amend(blank);
  }
}
