import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { tableWorth, type TableWorth } from '../../../src/odds/worth.ts';
import { cellsOf, changedCells, drawsIn, flipped, mirrored } from '../../../src/rules/cells.ts';
import { OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { PUNTO_BANCO, STOOD } from '../../../src/rules/drawing.ts';
import { bankerRuling, type DrawingCell, playerRuling } from '../../../src/rules/explain.ts';
import { decimal, percent, signed } from '../../../src/text/numbers.ts';
import { drawingTable } from '../../kit/cards/drawing-table.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { LabElement } from '../../kit/element.ts';
import { segments } from '../../shared/fields.ts';
import { keyFigure } from './key-figure.ts';
import type { Explorer, Odds } from './explorer.ts';

const MODES = [
  { text: 'worth', label: 'Gain from drawing' },
  { text: 'reached', label: 'How often reached' },
];
const MODE_NOTES: Record<string, string> = {
  worth:
    'What drawing gains for that hand, against standing: wins less losses, in 100 coups that get there.',
  reached: 'The percentage of all coups that come to each cell.',
};
const ARROWS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Player's row comes first, and then Banker's. */
const GRID = cellsOf(PUNTO_BANCO);

function placeOf(cell: DrawingCell): [row: number, column: number] {
  return cell.hand === 'player' ? [0, cell.total] : [cell.total + 1, cell.third];
}

function nameOf(cell: DrawingCell): string {
  if (cell.hand === 'player') return `Player on ${cell.total}`;
  return `Banker on ${cell.total} ${cell.third === STOOD ? 'when Player stood' : `against ${cell.third}`}`;
}

/** The drawing table with each cell's worth. A click on a cell changes its rule. */
@customElement('odds-rules')
export class RulesPanel extends LabElement {
  @property({ attribute: false }) explorer!: Explorer;
  @property({ attribute: false }) odds!: Odds;
  @state() private mode = MODES[0].text;
  /** The cell that is described, and the one stop of the Tab key among the cells. */
  @state() private cell: DrawingCell = { hand: 'banker', total: 6, third: 6 };
  @state() private listOpen = false;
  private worthOf!: TableWorth;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('odds')) this.worthOf = tableWorth(this.odds.game);
  }

  private move(event: KeyboardEvent, from: DrawingCell): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const [row, column] = placeOf(from).map((place, index) => Math.max(0, place + step[index]));
    const place = [row, Math.min(column, (GRID.at(row)?.length ?? 0) - 1)];
    this.querySelector<HTMLElement>(`[data-place="${place.join()}"]`)?.focus();
  }

  private readonly cellButton = (cell: DrawingCell, draws: boolean): TemplateResult => {
    const { reached, draw, stand } = this.worthOf(cell);
    const gain = 100 * (draw - stand);
    let number =
      this.mode === 'reached'
        ? decimal(100 * reached, 2)
        : signed(gain, Math.abs(gain) < 9.95 ? 1 : 0);
    if (reached === 0) number = '–';
    const place = placeOf(cell).join();
    const point = (): unknown => (this.cell = cell);
    const flip = (): void => {
      point();
      this.explorer.settings.set({ drawing: flipped(this.odds.game.drawing, cell) });
    };
    return html`<button
      data-place=${place}
      aria-label="${nameOf(cell)}: ${draws ? 'draws' : 'stands'}, ${number}"
      tabindex=${place === placeOf(this.cell).join() ? 0 : -1}
      @click=${flip}
      @focus=${point}
      @mouseenter=${point}
      @keydown=${(event: KeyboardEvent) => this.move(event, cell)}
    >
      <b>${draws ? 'D' : 'S'}</b><span>${number}</span>
    </button>`;
  };

  private cellInWords(): TemplateResult {
    const { cell } = this;
    const { reached, draw, stand } = this.worthOf(cell);
    const draws = drawsIn(this.odds.game.drawing, cell);
    const ruling =
      cell.hand === 'player'
        ? playerRuling(cell.total, draws)
        : bankerRuling(cell.total, cell.third, draws);
    return html`<p class="cell-words">
      <strong>${ruling.sentence}</strong>
      ${
        reached === 0
          ? 'No coup comes here with this shoe and these rules.'
          : `${percent(reached, 2)} of coups come here. In 100 of those, ${OUTCOME_NAMES[cell.hand]}’s wins less its ` +
            `losses average ${signed(100 * draw, 1)} if it draws, and ${signed(100 * stand, 1)} if it stands.`
      }
    </p>`;
  }

  private list(): TemplateResult {
    const rows = GRID.flat().map((cell) => {
      const { reached, draw, stand } = this.worthOf(cell);
      const worth = [draw, stand, draw - stand].map((each) =>
        reached > 0 ? signed(100 * each, 3) : '–',
      );
      return [
        nameOf(cell),
        drawsIn(this.odds.game.drawing, cell) ? 'draws' : 'stands',
        percent(reached, 4),
        ...worth,
      ];
    });
    const head = ['Cell', 'Rule', 'Reached', 'Drawing, per 100', 'Standing, per 100', 'Gain'];
    return scrollingTable('Every cell of the drawing table', { head, rows });
  }

  private chances(): TemplateResult {
    const { theory, usual } = this.odds;
    const leadIn = ({ shares }: typeof theory): number =>
      100 * (shares[0].exact.mean - shares[1].exact.mean);
    return html`<dl class="odds-figures four">
      ${theory.shares.map(({ id, name, exact }, place) =>
        keyFigure(
          id === 'tie' ? 'Ties' : `${name} wins`,
          percent(exact.mean, 4),
          `usually ${percent(usual.shares[place].exact.mean, 4)}`,
          id,
        ),
      )}
      ${keyFigure('Banker’s lead, in points', signed(leadIn(theory), 4), `usually ${signed(leadIn(usual), 4)}`)}
    </dl>`;
  }

  protected override render(): TemplateResult {
    const { drawing } = this.odds.game;
    const { settings } = this.explorer;
    const lit = changedCells(drawing);
    const toggle = ({ target }: { target: HTMLDetailsElement }): unknown =>
      (this.listOpen = target.open);
    return html`<section class="panel stack" aria-labelledby="odds-rules">
      <h2 id="odds-rules" tabindex="-1">Why Banker wins more often</h2>
      <p>
        Unless a hand has a <dfn>natural</dfn> (8 or 9 on two cards), this table says who draws a
        third card. Banker goes second, and its rule looks at the card that Player drew. That is its
        whole advantage: give it Player’s rule, and the lead is gone. Click any cell to change it.
      </p>
      <div class="odds-head">
        ${segments('Number in each cell', MODES, this.mode, (mode) => (this.mode = mode))}
        <div class="row no-print">
          <button @click=${() => settings.set({ drawing: mirrored(drawing) })}>
            Give Banker Player’s rule
          </button>
          <button
            aria-disabled=${lit.length === 0 || nothing}
            @click=${() => settings.set({ drawing: PUNTO_BANCO })}
          >
            Standard rules
          </button>
        </div>
      </div>
      <p class="note mode-note">${MODE_NOTES[this.mode]} A changed cell is boxed.</p>
      <div role="status">${this.chances()}</div>
      ${drawingTable(drawing, { lit, content: this.cellButton })} ${this.cellInWords()}
      <details class="no-print" @toggle=${toggle}>
        <summary>Show the numbers for every cell</summary>
        ${this.listOpen ? this.list() : nothing}
      </details>
    </section>`;
  }
}
