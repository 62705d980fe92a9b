import { lessonsSet } from '../../../src/classroom/papers.ts';
import { lockOf, type Optional, OPTIONAL } from '../../../src/classroom/restrictions.ts';
import { QUESTION_FLAWS } from '../../../src/classroom/wording.ts';
import {
  flawIn,
  oneLine,
  type OwnQuestion,
  ungrouped,
  WORK_LIMITS,
} from '../../../src/classroom/work.ts';
import { choiceSetting } from '../../../src/settings/kinds.ts';
import { schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { figure } from '../../../src/text/numbers.ts';
import { Form } from '../../kit/form.ts';
import { textSetting } from './settings.ts';
import { ClassTab } from './tab-model.ts';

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
});
type Draft = ValuesOf<typeof draftSchema>;

function questionOf({ kind, ask, ...draft }: Draft): OwnQuestion {
  const options = kind === 'choice' ? draft.options.split('\n').map(oneLine).filter(Boolean) : [];
  const typed = kind === 'text' ? '' : oneLine(draft.right).toLowerCase();
  const right =
    kind === 'choice'
      ? String(1 + options.findIndex((option) => option.toLowerCase() === typed))
      : ungrouped(typed).replace(',', '.').replace(/ ?%$/, '');
  return { kind, ask: oneLine(ask), options, ...(typed && { right }) };
}

/** The teacher's changes to the work and the restrictions. All of them go into the link. */
export class WorkModel extends ClassTab {
  readonly draft = new Form(this.view.host, 'question', draftSchema);
  /** Why the draft was not added. */
  problem?: string;
  /** The index of the question that the draft will replace. */
  editing?: number;

  get lessons(): string[] {
    return lessonsSet(this.values).map(({ id }) => id);
  }

  get canAdd(): boolean {
    return this.editing !== undefined || this.values.questions.length < WORK_LIMITS.questions;
  }

  toggleLesson(id: string): void {
    const { lessons } = this;
    const others = lessons.filter((each) => each !== id);
    this.settings.set({ lessons: lessons.includes(id) ? others : [...others, id] });
  }

  moveLesson(id: string, by: -1 | 1): void {
    const lessons = this.lessons.filter((each) => each !== id);
    lessons.splice(Math.max(0, this.lessons.indexOf(id) + by), 0, id);
    this.settings.set({ lessons });
  }

  toggleWithout(subject: Optional): void {
    const { settings, values } = this;
    const stays = (each: Optional): boolean => values.without.includes(each) !== (each === subject);
    settings.set({ without: OPTIONAL.filter(stays) });
  }

  setWord(word: string): void {
    if (word.trim()) this.settings.set({ hide: lockOf(word) });
  }

  /** Returns the field that has to be mended first, if any. */
  saveQuestion(): keyof Draft | undefined {
    const question = questionOf(this.draft.values);
    const flaw = flawIn(question);
    this.problem = flaw && QUESTION_FLAWS[flaw];
    this.view.host.requestUpdate();
    if (flaw || !this.canAdd) return flaw;
    const questions = [...this.values.questions];
    questions.splice(this.editing ?? questions.length, 1, question);
    this.settings.set({ questions });
    this.editing = undefined;
    this.draft.wipe({ kind: question.kind, ask: '', options: '', right: '' });
    return undefined;
  }

  editQuestion(index: number): void {
    const { kind, ask, options, right = '' } = this.values.questions[index];
    this.editing = index;
    const shown = right && (options[Number(right) - 1] ?? figure(Number(right)));
    this.draft.wipe({ kind, ask, options: options.join('\n'), right: shown });
  }

  removeQuestion(index: number): void {
    const removed = this.values.questions[index];
    this.editing = undefined;
    this.settings.set({ questions: this.values.questions.filter((each) => each !== removed) });
    const undo = (): void => {
      const questions = [...this.values.questions];
      questions.splice(index, 0, removed);
      if (questions.length <= WORK_LIMITS.questions) this.settings.set({ questions });
    };
    this.view.undo.did({ done: i18n._('The question was removed.'), undo });
  }
}
