// Each system's sum: amount staked × edge = expected loss.

import { html, nothing, type TemplateResult } from 'lit';
import { MOST_SYSTEMS } from '../../../../src/systems/settings.ts';
import {
  averageText,
  cautionsOf,
  chanceText,
  limitsInWords,
  verdictOf,
} from '../../../../src/systems/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent, signed } from '../../../../src/text/numbers.ts';
import { smallButton } from '../../../kit/controls.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { Contestant, SystemsModel } from '../model.ts';

function term(
  value: number | undefined,
  write: (value: number) => string,
  name: string,
): TemplateResult {
  return html`<span class="systems-term">
    <b>${value === undefined ? '–' : write(value)}</b> <span class="note">${name}</span>
  </span>`;
}

export function sum(
  { name, colour, report }: Contestant,
  buttons: unknown = nothing,
): TemplateResult {
  const observed = {
    mean: report ? averageText(report.meanNet, signed) : '–',
    ahead: report ? chanceText(report.ahead / report.bettors) : '–',
    ruined: report ? chanceText(report.ruined / report.bettors) : '–',
  };
  return html`<section class="systems-sum panel ${colour}">
    <header>
      <h2 class="coloured">${name}</h2>
      ${buttons}
    </header>
    <p class="systems-terms result">
      ${term(report?.meanStaked, averageText, i18n._('staked each'))} ×
      ${term(report?.exactEdge, percent, i18n._('edge'))} =
      ${term(report?.expectedLoss, averageText, i18n._('expected loss'))}
    </p>
    <p class="note result">
      ${rich(i18n._('Mean result <b>{mean}</b> · <b>{ahead}</b> ahead · <b>{ruined}</b> ruined', observed))}
    </p>
  </section>`;
}

/** The pressed button goes with its tab, so the focus moves to the builder. */
async function toBuilder(model: SystemsModel, open: () => void): Promise<void> {
  open();
  await model.host.updateComplete;
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('system-builder select')?.focus({ preventScroll: true });
}

export function addButton(model: SystemsModel): TemplateResult {
  return smallButton(i18n._('Add a system'), () => toBuilder(model, () => model.add()), {
    look: 'no-print',
    hidden: model.contest.systems.length >= MOST_SYSTEMS,
  });
}

export function answer(model: SystemsModel, all: readonly Contestant[]): TemplateResult {
  const { settings, contest } = model;
  const buttons = (system: string, index: number): TemplateResult[] => [
    smallButton(
      i18n._('Edit'),
      () => toBuilder(model, () => settings.go({ tab: 'build', system: index + 1 })),
      { look: 'no-print', label: i18n._('Change “{system}”', { system }) },
    ),
    smallButton('×', () => model.remove(index), {
      look: 'quiet no-print',
      label: i18n._('Remove “{system}”', { system }),
      hidden: all.length === 1,
    }),
  ];
  const reports = all.flatMap(({ report }) => report ?? []);
  // While the bettors come in, these would come and go.
  const settled = model.run.state === 'running' ? [] : reports;
  return html`<div class="systems-sums">
      ${all.map((each, index) => sum(each, buttons(each.name, index)))}
    </div>
    <div class="spread systems-verdict">
      <div>
        <p class="result">${verdictOf(reports, contest.pay)}</p>
        <p class="note">
          ${i18n._('In points: {limits}.', { limits: limitsInWords(contest.limits) })}
        </p>
      </div>
      ${addButton(model)}
    </div>
    ${notices({ news: settled.flatMap((report) => cautionsOf(report, contest.pay)) })}`;
}
