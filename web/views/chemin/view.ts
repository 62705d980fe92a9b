import './view.css';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import type { GameModel } from './play-model.ts';
import { CheminModel } from './model.ts';
import { playTab } from './parts/play.ts';
import { simulateTab } from './parts/simulate.ts';
import { solveTab } from './parts/solve.ts';
import CheminWorker from './worker.ts?worker&inline';

const CONTENT = {
  play: {
    intro: i18n._(
      'The baccarat in which players bet against each other, and some draws are a choice.',
    ),
    content: playTab,
  },
  solve: {
    intro: i18n._('Player may draw or stand on 5, and Banker is watching. Which is right?'),
    content: solveTab,
  },
  simulate: {
    intro: i18n._(
      'Give each side a strategy, and watch the results close in on their exact values.',
    ),
    content: simulateTab,
  },
};

/** `#/chemin`: play chemin de fer, solve it, or simulate it. */
@customElement('chemin-view')
export class CheminView extends View {
  readonly model = new CheminModel(this, CheminWorker);
  private shown?: Pick<GameModel, 'table' | 'peeking' | 'started'>;
  /** Whether one of the game's controls had the focus before this drawing. */
  private playing = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.playing = Boolean(document.activeElement?.closest('.chemin-prompt'));
  }

  /** Every action replaces the game's buttons, and the keyboard's focus follows to the next. */
  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { table, peeking, started } = this.model.game;
    const before = this.shown;
    this.shown = { table, peeking, started };
    const anew = started !== (before?.started ?? 0);
    if (!anew && !(this.playing && (table !== before?.table || peeking !== before.peeking))) return;
    if (anew) this.querySelector('.chemin-cloth')?.scrollIntoView({ block: 'nearest' });
    const prompt = this.querySelector('.chemin-prompt');
    const next = prompt?.querySelector<HTMLElement>('.primary') ?? prompt?.querySelector('button');
    next?.focus({ preventScroll: true });
  }

  protected content(): TemplateResult {
    const { model } = this;
    const { intro, content } = CONTENT[model.tabs.open];
    return html`${viewHead(i18n._('Chemin de fer'), intro, tabBar(model.tabs))} ${content(model)}`;
  }
}
