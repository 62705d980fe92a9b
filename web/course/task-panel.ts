import './task-panel.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { answerInWords, readAnswer } from '../../src/questions/kinds.ts';
import { cellsIn } from '../../src/questions/kinds/cells.ts';
import type { Answers, Question } from '../../src/questions/question.ts';
import {
  afterMove,
  type Attempt,
  attemptAt,
  type Move,
  replyTo,
  type Task,
} from '../../src/questions/task.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { i18n } from '../../src/text/i18n.ts';
import { marks } from '../../src/text/punctuation.ts';
import { button, primaryButton } from '../kit/controls.ts';
import { LabElement } from '../kit/element.ts';
import { diagramOf, KEYS } from './diagram.ts';
import { keepFocus } from './keep-focus.ts';
import { questionField } from './question-field.ts';
import { withTerms, working } from './working.ts';

export interface Tackling {
  task: Task;
  answers: Answers;
  /** Orders the options of a choice. */
  seed: string;
  /** Whether an answer with no tries beside it was locked. */
  final?: boolean;
  save(this: void, changes: Answers): void;
}

function remark(look: string, lead: string, text: string): TemplateResult {
  return html`<p class="task-remark ${look}">
    <strong>${lead}</strong>${marks().gap}${withTerms(text)}
  </p>`;
}

/** What must be read before a question. */
export function storyOf({ story, shows }: Question): TemplateResult {
  return html`${story ? html`<p>${withTerms(story)}</p>` : nothing} ${shows && diagramOf(shows)}`;
}

/** A task's diagram with its key in it. Undefined for a task that has none. */
export function solvedDiagram(task: Task): TemplateResult | undefined {
  if (task.kind === 'blanks') return diagramOf(task.diagram, KEYS);
  return task.kind === 'cells' ? diagramOf({ ...task.grid, lit: cellsIn(task.key) }) : undefined;
}

/** One task: an answer is checked, gets its reply and the hint, and at last the working is shown. */
@customElement('task-panel')
export class TaskPanel extends LabElement {
  @property({ attribute: false }) tackling!: Tackling;
  /** Why the answer could not be read. That costs no try. */
  @state() private refusal?: string;

  private make(move: Move): void {
    const { task, answers, save } = this.tackling;
    this.refusal = undefined;
    save(afterMove(task, answers, move));
    keepFocus(this.querySelector('.task-outcome'));
  }

  private readonly check = (): void => {
    const { task, answers } = this.tackling;
    const answer = readAnswer(task, answers[task.id]);
    if (answer instanceof Refusal) this.refusal = answer.reason;
    else this.make({ answer });
  };

  private asking({ tries }: Attempt): TemplateResult {
    const { task, answers, seed, save } = this.tackling;
    const write = (text: string): void => {
      this.refusal = undefined;
      save({ [task.id]: text });
    };
    return questionField(task, {
      text: answers[task.id] ?? '',
      refusal: this.refusal,
      checked: tries.at(-1),
      seed,
      write,
      enter: this.check,
    });
  }

  private actions({ hinted }: Attempt): TemplateResult {
    const help = hinted ? i18n._('Show me how') : i18n._('Give me a hint');
    return html`<div class="row">
      ${primaryButton(i18n._('Check my answer'), this.check)}
      ${button(help, () => this.make(hinted ? 'show' : 'hint'), { free: true })}
    </div>`;
  }

  private notQuite(answer: string): TemplateResult {
    const { task } = this.tackling;
    const hasDiagram = task.kind === 'blanks' || task.kind === 'cells';
    const lead = hasDiagram
      ? i18n._('Not yet.')
      : i18n._('Not “{answer}”.', { answer: answerInWords(task, answer) ?? '' });
    return remark('wrong', lead, replyTo(task, answer));
  }

  private outcome({ standing, tries, hinted }: Attempt): unknown {
    const { task } = this.tackling;
    const last = tries.at(-1);
    const right = standing === 'first' || standing === 'helped';
    const wrong = last === undefined || right ? nothing : this.notQuite(last);
    if (standing === 'open')
      return [wrong, hinted ? remark('', i18n._('Hint:'), task.hint) : nothing];
    const hasDiagram = task.kind === 'blanks' || task.kind === 'cells';
    const answer = hasDiagram ? '' : (answerInWords(task, right ? last : task.key) ?? '');
    const lead = right ? i18n._('That is right.') : i18n._('Here is the answer.');
    return html`${hasDiagram ? nothing : wrong}
      <div class="task-remark stack ${right ? 'right' : ''}">
        <p><strong>${lead}</strong>${marks().gap}<span>${answer}</span></p>
        ${working(task.working)}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { task, answers, final } = this.tackling;
    const attempt = attemptAt(task, answers, final);
    const open = attempt.standing === 'open';
    const closed = html`<p class="question-ask">${task.ask}</p>
      ${solvedDiagram(task)}`;
    const silent = open && !attempt.hinted;
    return html`<div class="task stack" data-form>
      <div class="task-question stack">
        ${storyOf(task)} ${open ? this.asking(attempt) : closed}
      </div>
      <div class="task-reply">
        <div class="task-outcome stack ${silent ? 'silent' : ''}" role="status" tabindex="-1">
          ${this.outcome(attempt)}
        </div>
        ${open ? this.actions(attempt) : nothing}
      </div>
    </div>`;
  }
}

export function taskPanel(tackling: Tackling): TemplateResult {
  return html`<task-panel .tackling=${tackling}></task-panel>`;
}
