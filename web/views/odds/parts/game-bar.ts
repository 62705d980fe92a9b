import '../../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { oddsRows } from '../../../../src/odds/rows.ts';
import { i18n, inEnglish } from '../../../../src/text/i18n.ts';
import { smallButton } from '../../../kit/controls.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import type { Rows } from '../../../kit/download.ts';
import { rich } from '../../../kit/rich.ts';
import { countingDownloads } from './counting.ts';
import type { Odds, OddsModel } from '../model.ts';
import { simulationLink } from '../settings.ts';
import { treeDownload } from './tree.ts';

function rowsOf(model: OddsModel, odds: Odds): Rows {
  const words = inEnglish(() => model.gameInWords);
  return oddsRows(model.withBets ? 'edge' : 'share', model.listed(odds), words);
}

/** The game that every tab is about, and what can be done with it. */
export function gameBar(model: OddsModel, odds: Odds): TemplateResult {
  const { isUsual, settings, withBets, gameInWords: game } = model;
  const words = isUsual
    ? i18n._('<b>The usual game:</b> <game/>')
    : i18n._('<b>Your game:</b> <game/>');
  return html`<div class="game-bar">
    <p class=${model.tabs.open === 'shoe' ? 'one-line' : ''} title=${game}>
      ${rich(words, { game })}
    </p>
    <div class="row no-print">
      ${smallButton(i18n._('Reset'), () => model.reset(), { free: true })}
      <copy-button .text=${settings.href}></copy-button>
      ${downloadMenu([
        ...(model.tabs.open === 'counting' ? countingDownloads(model.counting) : []),
        ...(model.tabs.open === 'tree' ? [treeDownload(model, odds)] : []),
        { label: i18n._('Odds'), rows: () => rowsOf(model, odds) },
        { label: i18n._('Odds (JSON)'), json: () => model.report },
      ])}
      <a
        class="button small primary"
        href=${simulationLink(model.dealt, withBets ? model.chosenBet.id : undefined)}
        >${i18n._('Simulate this')}</a
      >
    </div>
  </div>`;
}
