import '../../../kit/tree/coup-tree.ts';
import '../../../kit/tree/two-way-table.ts';
import './tree.css';
import { html, type TemplateResult } from 'lit';
import { chancesAt, type Tree } from '../../../../src/samples/tree.ts';
import { chanceText, EVENT_NAMES, stepName } from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { smallButton } from '../../../kit/controls.ts';
import type { MenuItem } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { Odds, OddsModel } from '../model.ts';

const STEPS = [100, 10_000, 1e6];
/** So many coups arrive too soon for a progress bar to be read. */
const DEALT_AT_ONCE = 100_000;

/** Worked out, since the reader may have changed the rules. */
function bestBranch(tree: Tree): string {
  const [best] = (tree.get('')?.branches ?? [])
    .map(({ key, step }) => ({ step, ...chancesAt(tree, key).then }))
    .sort((a, b) => b.banker - b.player - (a.banker - a.player));
  return i18n._(
    'Banker does best on the branch “{branch}”: there it wins {banker} of coups, and Player {player}.',
    {
      branch: stepName(best.step),
      banker: chanceText(best.banker),
      player: chanceText(best.player),
    },
  );
}

export function treeDownload({ tree, values }: OddsModel, { game }: Odds): MenuItem {
  const disabled = values.dealt > 0 && !tree.dealing.value;
  return { label: i18n._('Tree'), name: 'tree', disabled, rows: () => tree.rows(game) };
}

function dealing({ tree, settings, values }: OddsModel): TemplateResult {
  const step = (more: number): TemplateResult =>
    smallButton(`+${count(more)}`, () => tree.add(more));
  return html`<div class="row tree-controls no-print">
    <div class="row" role="group" aria-labelledby="tree-deal" data-repeat>
      <span id="tree-deal" class="note">${i18n._('Deal coups down the tree')}</span>
      ${STEPS.map(step)}
    </div>
    ${smallButton(i18n._('Clear'), () => settings.set({ dealt: 0 }), { free: true })}
    ${values.dealt > DEALT_AT_ONCE ? runControls({ job: tree.dealing }) : ''}
  </div>`;
}

export function treeTab(model: OddsModel, odds: Odds): TemplateResult {
  const { tree, settings, values } = model;
  const exact = tree.exact(odds.game);
  const { dealt } = tree;
  return html`<div class="tree-tab">
    <section class="panel stack">
      <h2>${i18n._('Why does Banker win more often?')}</h2>
      <p>
        ${bestBranch(exact.tree)}
        ${rich(i18n._('Banker goes second, and <a>its rule</a> looks at the card that Player drew.'), { a: link(settings.hashWith({ tab: 'drawing' })) })}
      </p>
      ${dealing(model)}
      <coup-tree .exact=${exact.tree} .dealt=${dealt?.tree}></coup-tree>
    </section>
    <section class="panel stack">
      <h2>${i18n._('Does one event tell you about another?')}</h2>
      <p class="note">
        ${rich(i18n._('P(A | B) is a <dfn-conditional>conditional probability</dfn-conditional>: the chance of A, given B. It is not the same as P(B | A).'))}
      </p>
      <div class="abreast">${field(settings, 'first')} ${field(settings, 'second')}</div>
      <two-way-table
        .first=${EVENT_NAMES[values.first]}
        .second=${EVENT_NAMES[values.second]}
        .exact=${tree.tableOf(exact)}
        .dealt=${dealt && tree.tableOf(dealt)}
      ></two-way-table>
    </section>
  </div>`;
}
