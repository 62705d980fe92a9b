// The whole screen while a lesson is presented: the slide, the ways to move, and nothing else.

import './screen.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { i18n } from '../../../../../src/text/i18n.ts';
import { button, primaryButton, smallButton } from '../../../../kit/controls.ts';
import { viewTitle } from '../../../../kit/view-head.ts';
import type { LessonsModel } from '../../model.ts';
import type { PresentModel } from '../../present-model.ts';
import type { StageModel } from '../../stage-model.ts';
import { slideOf } from './slide.ts';

/** A clicker sends one of these pairs. */
const MOVES: Record<string, 1 | -1 | undefined> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  ' ': 1,
};
/** In hundredths. Words and diagrams are as large as their room allows, up to these. */
const ZOOM = { words: 120, chart: 100, diagram: 150, least: 60, step: 5 };

/** Whether the control that has the focus needs this key for itself. */
function isTaken({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  if (key.startsWith('Page') || !(target instanceof Element)) return false;
  if (defaultPrevented || target.matches('[aria-expanded="true"]')) return true;
  if (target.matches('[type="text"]')) return key !== 'ArrowUp' && key !== 'ArrowDown';
  if (target.matches('[type="radio"], [type="range"]')) return true;
  return key === ' ' && target.matches('button, summary, input');
}

/** Finds the largest size at which a box holds all that is in it, whatever the language and the font. */
function fit(box: HTMLElement): void {
  const isDiagram = box.matches('.front-picture');
  const boxes = [box, ...box.querySelectorAll('.diagram, .lesson-panel')];
  const overflows = (each: Element): boolean =>
    each.scrollWidth > each.clientWidth + 1 ||
    (each === box && each.scrollHeight > each.clientHeight + 1);
  // A chart takes the height that is left, and its canvas must not be scaled.
  let zoom = box.querySelector('lab-chart') ? ZOOM.chart : isDiagram ? ZOOM.diagram : ZOOM.words;
  box.style.setProperty('--fit', `${zoom}%`);
  while (zoom > ZOOM.least && boxes.some(overflows)) {
    zoom -= ZOOM.step;
    box.style.setProperty('--fit', `${zoom}%`);
  }
}

/** While it is in the page, the menus are not, and the keys are its own. */
@customElement('lesson-front')
export class LessonFront extends HTMLElement {
  present?: PresentModel;
  /** The link that Escape follows. */
  exit = '';
  private readonly watcher = new MutationObserver(() => this.fitAll());

  connectedCallback(): void {
    document.documentElement.toggleAttribute('data-presenting', true);
    addEventListener('keydown', this.press);
    addEventListener('resize', this.fitAll);
    this.watcher.observe(this, { childList: true, characterData: true, subtree: true });
    queueMicrotask(this.fitAll);
  }

  disconnectedCallback(): void {
    document.documentElement.toggleAttribute('data-presenting', false);
    removeEventListener('keydown', this.press);
    removeEventListener('resize', this.fitAll);
    this.watcher.disconnect();
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  private readonly fitAll = (): void => {
    for (const box of this.querySelectorAll<HTMLElement>('.front-fitted')) fit(box);
  };

  private readonly press = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape' && target instanceof HTMLInputElement) return this.focus();
    if (isTaken(event)) return;
    if (key === 'Escape') location.hash = this.exit;
    // The show of hands can be typed without reaching for the mouse.
    if (/^\d$/.test(key)) this.querySelector<HTMLElement>('.front-box')?.focus();
    const by = MOVES[key];
    if (!by) return;
    event.preventDefault();
    if (event.repeat) return;
    this.focus({ preventScroll: true });
    this.present?.move(event.shiftKey && key === ' ' ? -1 : by);
  };
}

/** The button says what its press will do. */
function nextLabel({ slides, place }: PresentModel, { step: { deal }, dealt }: StageModel): string {
  const next = slides.at(place + 1);
  if (next?.shows === 'deal' && deal)
    return dealt === 0 ? deal.first : i18n._('Go on to {many}', { many: deal.counted(next.dealt) });
  if (next?.shows === 'working' || next?.shows === 'model') return i18n._('Show the answer');
  return next?.shows === 'run' ? i18n._('Start') : i18n._('Next');
}

function moves(present: PresentModel, stage: StageModel): TemplateResult {
  const { lesson, index } = stage;
  const whole = lesson.steps.length;
  const stepButton = (_: unknown, step: number): TemplateResult =>
    smallButton(step + 1, () => present.goTo(step), {
      look: 'quiet',
      label: i18n._('Step {part} of {whole}', { part: step + 1, whole }),
      current: step === index,
    });
  return html`<nav class="front-moves" aria-label=${i18n._('Steps of the lesson')} data-repeat>
    <div>${lesson.steps.map(stepButton)}</div>
    ${button(i18n._('Back'), () => present.move(-1), { unavailable: !present.canMove(-1), shortcut: 'PageUp' })}
    ${primaryButton(nextLabel(present, stage), () => present.move(1), { unavailable: !present.canMove(1), shortcut: 'PageDown' })}
  </nav>`;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function presentScreen(model: LessonsModel): unknown {
  const { present } = model;
  const { stage } = present;
  if (!stage) return nothing;
  const exit = model.linkTo(stage.lesson, { seed: null });
  return html`<lesson-front tabindex="-1" data-free .present=${present} .exit=${exit}>
    <header>
      ${viewTitle(stage.lesson.title)}
      ${smallButton(i18n._('Full screen'), toggleFullScreen, { look: 'quiet', hidden: !document.fullscreenEnabled })}
      <a class="button small quiet" href=${exit} aria-keyshortcuts="Escape"
        >${i18n._('Stop presenting')}</a
      >
    </header>
    ${keyed(stage.index, slideOf(model, stage))} ${moves(present, stage)}
  </lesson-front>`;
}
