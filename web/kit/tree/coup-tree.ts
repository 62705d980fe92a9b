import './tree.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../../src/rules/coup.ts';
import {
  type Branch,
  type BranchChances,
  chancesAt,
  type Tree,
} from '../../../src/samples/tree.ts';
import { chanceText, stepName } from '../../../src/samples/wording.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count } from '../../../src/text/numbers.ts';
import { button } from '../controls.ts';
import { LabElement } from '../element.ts';
import { dealtFigure, dealtKey } from './dealt.ts';

type Read = (chances: BranchChances) => number;

/** A coup as a tree that opens branch by branch. Give it either tree, or both. */
@customElement('coup-tree')
export class CoupTree extends LabElement {
  @property({ attribute: false }) exact?: Tree;
  @property({ attribute: false }) dealt?: Tree;
  /** The key of the deepest branch that is open. Those that lead to it are open too. */
  @state() private opened = '';

  /** The exact chance, or the dealt share where there is no other. */
  private chance(key: string, read: Read): number {
    const tree = this.exact ?? this.dealt;
    return tree ? read(chancesAt(tree, key)) : NaN;
  }

  private line(key: string, read: Read): TemplateResult {
    const { exact, dealt } = this;
    return html`<span class="line">
      <span>${chanceText(this.chance(key, read))}</span>
      ${dealtFigure(exact && dealt && chanceText(read(chancesAt(dealt, key))))}
    </span>`;
  }

  private coupsAt(key: string, outcome?: Outcome): TemplateResult | typeof nothing {
    const branch = this.dealt?.get(key);
    return dealtFigure(
      this.dealt && count((outcome ? branch?.outcomes[outcome] : branch?.weight) ?? 0),
    );
  }

  private leaf(key: string, outcome: Outcome): TemplateResult {
    const then: Read = (chances) => chances.then[outcome];
    return html`<li class=${outcome}>
      ${this.line(key, then)}
      <b class="coloured">${OUTCOME_NAMES[outcome]}</b>
      <span class="share-bar" .style=${`--share: ${this.chance(key, then)}`}></span>
      <span class="product">
        <span>= ${chanceText(this.chance(key, ({ joint }) => joint[outcome]))}</span>
        ${this.coupsAt(key, outcome)}
      </span>
    </li>`;
  }

  private branch({ key, step, branches }: Branch, parent: string): TemplateResult {
    const open = `${this.opened}/`.startsWith(`${key}/`);
    const words = html`<b>${stepName(step)}</b>
      <span class="note"
        >${chanceText(this.chance(key, ({ overall }) => overall))} ${this.coupsAt(key)}</span
      >`;
    return html`<li>
      <div class="limb ${open ? 'open' : ''}">
        ${this.line(key, ({ given }) => given)}
        ${
          branches.length > 0
            ? button(words, () => (this.opened = open ? parent : key), {
                look: 'node',
                expanded: open,
              })
            : html`<span class="node">${words}</span>`
        }
        ${
          open
            ? nothing
            : html`<ul class="plain leaves">
                ${OUTCOMES.map((outcome) => this.leaf(key, outcome))}
              </ul>`
        }
      </div>
      ${
        open
          ? html`<ul class="plain branches">
              ${branches.map((each) => this.branch(each, key))}
            </ul>`
          : nothing
      }
    </li>`;
  }

  private sum({ branches }: Branch, outcome: Outcome): TemplateResult {
    const joint = (key: string): string =>
      chanceText(this.chance(key, (each) => each.joint[outcome]));
    return html`<p class=${outcome}>
      <b class="coloured">${OUTCOME_NAMES[outcome]}</b>
      <span
        >${branches.map(({ key }) => joint(key)).join(' + ')} =
        <b>${joint('')}</b> ${this.coupsAt('', outcome)}</span
      >
    </p>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const root = (this.exact ?? this.dealt)?.get('');
    if (!root) return nothing;
    return html`<p class="note">
        ${i18n._('Each line has the chance of its step. Multiply along a path to get its chance. Choose a box to open it.')}
        ${this.dealt ? dealtKey() : nothing}
      </p>
      <div class=${this.dealt ? 'with-dealt' : ''} data-free>
        <p class="node root"><b>${stepName(root.step)}</b> ${this.coupsAt('')}</p>
        <ul class="plain branches">
          ${root.branches.map((branch) => this.branch(branch, ''))}
        </ul>
      </div>
      <div class="sums">
        <p class="note">${i18n._('Add the paths that end the same way.')}</p>
        ${OUTCOMES.map((outcome) => this.sum(root, outcome))}
      </div>`;
  }
}
