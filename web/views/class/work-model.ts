import {
  type Taught,
  taughtSchema,
  withQuestion,
  withValues,
} from '../../../src/classroom/document.ts';
import {
  flawIn,
  keepsItsAnswers,
  oneLine,
  OWN_LIMITS,
  type OwnQuestion,
  type OwnWords,
} from '../../../src/classroom/own-questions.ts';
import { lessonsSet } from '../../../src/classroom/papers.ts';
import { lockOf, type Optional, OPTIONAL } from '../../../src/classroom/restrictions.ts';
import { QUESTION_FLAWS } from '../../../src/classroom/wording.ts';
import { choiceSetting } from '../../../src/settings/kinds.ts';
import { entriesOf, type Problem, schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { readNumber, showNumber } from '../../../src/text/typed-numbers.ts';
import { classes } from '../../course/saved-class.ts';
import { Form } from '../../kit/form.ts';
import { same } from '../../kit/same.ts';
import { ClassPart } from './part-model.ts';
import { textSetting } from './settings.ts';

const draftSchema = schemaOf({
  kind: choiceSetting({
    name: 'kind',
    label: i18n._('Kind of answer'),
    help: '',
    placeholder: 'KIND',
    labels: { choice: i18n._('Choice'), number: i18n._('Number'), text: i18n._('Text') },
    initial: 'choice',
  }),
  ask: textSetting('ask', i18n._('Question')),
  options: textSetting('options', i18n._('Options, one to a line')),
  right: textSetting('right', i18n._('Right answer, if there is one')),
  within: textSetting('within', i18n._('Also right within ±')),
});
type Draft = ValuesOf<typeof draftSchema>;
const BLANK = { ask: '', options: '', right: '', within: '' };

/** What cannot be read is left as a mark that is no number, for `flawIn` to find. */
function plainAmount(typed: string): string | undefined {
  if (!typed) return undefined;
  const amount = readNumber(typed, { marks: 'page', percent: true, fraction: true });
  return 'problem' in amount ? '?' : amount.plain;
}

function wordsOf({ kind, ...draft }: Draft): OwnWords {
  const ask = oneLine(draft.ask);
  if (kind === 'text') return { kind, ask, options: [] };
  if (kind === 'number') {
    const within = plainAmount(draft.within.replace(/^±/, ''));
    return { kind, ask, options: [], right: plainAmount(draft.right), within };
  }
  const options = draft.options.split('\n').map(oneLine).filter(Boolean);
  const typed = oneLine(draft.right).toLowerCase();
  const place = 1 + options.findIndex((option) => option.toLowerCase() === typed);
  return { kind, ask, options, right: typed ? String(place) : undefined };
}

/** A question's right answer, as the teacher would type it. */
function keyInWords({ kind, options, right }: OwnWords): string {
  if (right === undefined) return '';
  return kind === 'choice' ? options[Number(right) - 1] : showNumber({ plain: right });
}

/** The teacher's changes to the work and the restrictions. Each is saved in the class at once. */
export class WorkModel extends ClassPart {
  readonly form: Form<Taught> = new Form(
    this.view.host,
    'class',
    schemaOf(taughtSchema.settings, [
      ...(taughtSchema.checks ?? []),
      (values) => this.codeTaken(values),
    ]),
    (previous) => this.saveForm(previous),
  );
  readonly draft = new Form(this.view.host, 'question', draftSchema);
  /** Why the draft was not added. */
  problem?: string;
  /** What became of the answers to the question that was last saved. */
  remark?: string;
  /** The id of the question that the draft will replace. */
  editing?: string;

  get lessons(): string[] {
    return lessonsSet(this.view.setUp).map(({ id }) => id);
  }

  get canAdd(): boolean {
    return this.editing !== undefined || this.view.setUp.questions.length < OWN_LIMITS.questions;
  }

  /** A hand-in belongs to its class's code. */
  get canRename(): boolean {
    const { loaded, items } = this.view.saved.collected;
    return items.length === 0 && (loaded || !classes.loaded);
  }

  override update(): void {
    const { view, form } = this;
    if (view.page !== 'teacher' || !view.ready) return;
    const { values } = view.saved;
    if (form.values.code !== values.code) this.clearDraft();
    if (!same(form.values, values)) form.wipe(values);
  }

  toggleLesson(id: string): void {
    const isSet = this.lessons.includes(id);
    this.edit(({ lessons }) => {
      const others = lessons.filter((each) => each !== id);
      return { lessons: isSet ? others : [...others, id] };
    });
  }

  moveLesson(id: string, by: -1 | 1): void {
    const neighbour = this.lessons[this.lessons.indexOf(id) + by] as string | undefined;
    if (neighbour === undefined) return;
    const swapped = (each: string): string => ({ [id]: neighbour, [neighbour]: id })[each] ?? each;
    this.edit(({ lessons }) => ({ lessons: lessons.map(swapped) }));
  }

  toggleWithout(subject: Optional): void {
    const leftOut = !this.view.setUp.without.includes(subject);
    this.edit(({ without }) => ({
      without: OPTIONAL.filter((each) => (each === subject ? leftOut : without.includes(each))),
    }));
  }

  setWord(word: string): void {
    if (word.trim()) this.form.set({ hide: lockOf(word) });
  }

  /** Returns the field that has to be mended first, if any. */
  saveQuestion(): keyof Draft | undefined {
    const { editing, view } = this;
    const words = wordsOf(this.draft.values);
    const flaw = flawIn(words);
    this.problem = flaw && QUESTION_FLAWS[flaw];
    view.host.requestUpdate();
    if (flaw || !this.canAdd) return flaw === 'within-percent' ? 'within' : flaw;
    const before = view.setUp.questions.find(({ id }) => id === editing);
    view.saved.change((now) => {
      const next = withQuestion(now, words, editing);
      // Another tab may have added the last question that there is room for.
      return next.values.questions.length > OWN_LIMITS.questions ? now : next;
    });
    this.clearDraft();
    if (before && !keepsItsAnswers(before, words))
      this.remark = i18n._(
        'Its kind or the order of its options changed, so it is a new question. Answers to the old one are still shown.',
      );
    return undefined;
  }

  editQuestion(question: OwnQuestion): void {
    const { id, kind, ask, options, within } = question;
    this.clearDraft();
    this.editing = id;
    this.draft.wipe({
      kind,
      ask,
      options: options.join('\n'),
      right: keyInWords(question),
      within: within === undefined ? '' : showNumber({ plain: within }),
    });
  }

  clearDraft(): void {
    this.editing = this.problem = this.remark = undefined;
    this.draft.wipe({ ...this.draft.values, ...BLANK });
  }

  removeQuestion(removed: OwnQuestion): void {
    const { saved } = this.view;
    const others = (all: readonly OwnQuestion[]): OwnQuestion[] =>
      all.filter(({ id }) => id !== removed.id);
    const place = saved.values.questions.findIndex(({ id }) => id === removed.id);
    if (this.editing === removed.id) this.clearDraft();
    this.edit(({ questions }) => ({ questions: others(questions) }));
    const undo = (): void =>
      saved.change((now) => {
        const questions = others(now.values.questions);
        questions.splice(place, 0, removed);
        return questions.length > OWN_LIMITS.questions ? now : withValues(now, { questions });
      });
    const applies = (): boolean => saved.values.questions.length < OWN_LIMITS.questions;
    this.view.undo.did({ done: i18n._('The question was removed.'), undo, applies });
  }

  private edit(changesTo: (values: Taught) => Partial<Taught>): void {
    this.view.saved.change((now) => withValues(now, changesTo(now.values)));
  }

  private codeTaken({ code }: Taught): Problem | undefined {
    if (code === this.view.code || !classes.get(code)) return undefined;
    const message = (): string =>
      i18n._('You already have a class with the code {code}.', { code });
    return { setting: taughtSchema.settings.code, message };
  }

  private saveForm(previous: Taught): void {
    const { values } = this.form;
    const keys = entriesOf(taughtSchema).map(([key]) => key);
    const changed = keys.filter((key) => key !== 'code' && !same(values[key], previous[key]));
    const changes = Object.fromEntries(changed.map((key) => [key, values[key]]));
    if (changed.length > 0) this.edit(() => changes);
    if (values.code !== previous.code && this.canRename) this.view.classes.rename(values.code);
  }
}
