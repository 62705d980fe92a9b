import '../../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { betChangesInWords } from '../../../../src/settings/bets.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import { machineSettings } from '../../../../src/settings/run.ts';
import { shoeInWords, shoeSettings } from '../../../../src/settings/shoe.ts';
import { fanRows, finalsRows, summaryRows } from '../../../../src/systems/rows.ts';
import { MOST_BETTORS } from '../../../../src/systems/settings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import { downloadMenu, type MenuItem } from '../../../kit/download-menu.ts';
import { menuField, smallButton } from '../../../kit/controls.ts';
import { field, fields } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { Contestant, SystemsModel } from '../model.ts';
import { TIPS } from '../settings.ts';

export function tipMenu(model: SystemsModel): TemplateResult {
  const tips = menuField('systems-tip', i18n._('Test a tip'), {
    choices: TIPS.map(({ label }, index) => ({ text: String(index), label })),
    chosen: model.tip ? String(TIPS.indexOf(model.tip)) : '',
    otherwise: i18n._('Your own'),
    choose: (index) => model.test(TIPS[Number(index)]),
  });
  return html`<div class="systems-tip no-print">${tips}</div>`;
}

export function playControls(model: SystemsModel): TemplateResult {
  const { run, settings } = model;
  const again = { label: i18n._('Run again'), act: () => model.runAgain() };
  return html`<div class="systems-controls no-print">
    ${field(settings, 'bettors')} ${field(settings, 'coups')}
    ${runControls({
      job: run.job,
      state: run.state,
      done: run.count,
      total: run.end,
      start: run.state === 'done' ? again : { label: i18n._('Start'), act: () => run.start() },
      resume: () => run.resume(),
      progress: (done, total) =>
        i18n._('<b>{done}</b> of {total, plural, one {# bettor} other {# bettors}}', {
          done,
          total,
        }),
    })}
  </div>`;
}

function downloads(model: SystemsModel, contestants: readonly Contestant[]): MenuItem[] {
  const { contest } = model;
  const disabled = !contestants[0].report || model.run.state === 'running';
  const crowds = contestants.map(({ crowd }) => crowd);
  const fans = contestants.map(({ fan }) => fan);
  return [
    {
      label: i18n._('Results'),
      disabled,
      rows: () => (model.report ? summaryRows(model.report) : []),
    },
    { label: i18n._('Results (JSON)'), disabled, json: () => model.report ?? {} },
    {
      label: i18n._('Distribution'),
      name: 'distribution',
      disabled,
      rows: () => finalsRows(contest, crowds),
    },
    {
      label: i18n._('Percentiles'),
      name: 'percentiles',
      disabled,
      rows: () => fanRows(contest, fans),
    },
  ];
}

/** What few people need: more bettors, sharing, and the game's settings, folded away. */
export function moreControls(model: SystemsModel, all: readonly Contestant[]): TemplateResult {
  const { settings, values } = model;
  const game = clauses([shoeInWords(values), ...betChangesInWords(values)]);
  return html`<div class="systems-more stack">
    <div class="row no-print">
      ${smallButton(i18n._('10× the bettors'), () => model.run.extendTenfold(), { disabled: values.bettors >= MOST_BETTORS })}
      <copy-button .text=${settings.href}></copy-button>
      ${downloadMenu(downloads(model, all))}
    </div>
    <details>
      <summary>${i18n._('Settings: {shoe}', { shoe: game })}</summary>
      <div class="panel stack">
        <p class="note">
          ${rich(i18n._('Every bettor has <dfn-shoe>shoes</dfn-shoe> of their own, and plays those same cards under each system. Other payouts and your own bets are set in <a>Odds</a>.'), { a: link('#/odds?tab=bets') })}
        </p>
        <div class="fields">
          ${[shoeSettings, paySettings, machineSettings].map((group) => fields(settings, group))}
        </div>
      </div>
    </details>
  </div>`;
}
