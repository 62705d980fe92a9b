import { schemaOf } from '../../../src/settings/schema.ts';
import { type PlayReport, resultsReport } from '../../../src/systems/reports.ts';
import { betNeedingCards } from '../../../src/systems/settings.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { Fold } from '../../kit/fold.ts';
import { Form } from '../../kit/form.ts';
import { same } from '../../kit/same.ts';
import { SubModel } from '../../kit/sub-model.ts';
import { systemsViewSchema, type SystemsViewValues, typedSetting } from './settings.ts';
import type { SystemsState } from './state-model.ts';

/** Results that the reader makes up, and what each system stakes on them. */
export class TypedModel extends SubModel<SystemsViewValues, SystemsState> {
  readonly form: Form<{ typed: string }> = new Form(
    this.view.host,
    'typed',
    schemaOf({ typed: typedSetting }),
    () => this.settings.edit('results', this.form.values.typed),
  );

  readonly fold = new Fold(this.view.host);

  /** Each system that results alone can settle, and the bets that need cards. */
  get played(): { plays: PlayReport[]; unsettled: string[] } {
    const { contest, values } = this.view;
    const bets = contest.systems.map(({ side }) => betNeedingCards([side], values));
    const systems = contest.systems.filter((_, index) => !bets[index]);
    const plays = resultsReport({ ...contest, systems }, values.results).systems;
    return { plays, unsettled: [...new Set(bets.filter((bet) => bet !== undefined))] };
  }

  type(typed: string): void {
    this.form.edit('typed', typed);
  }

  clear(): void {
    const before = this.form.textOf('typed');
    this.type('');
    this.view.undo.did({
      done: i18n._('The results were cleared.'),
      undo: () => this.type(before),
      applies: () => this.form.textOf('typed') === '',
    });
  }

  override opened(): void {
    this.form.wipe({ typed: this.settings.textOf('results') });
    if (this.values.results.length > 0) this.fold.show();
  }

  /** A link may bring other results than were typed. */
  override changed(): void {
    const typed = systemsViewSchema.settings.results.parse(this.form.values.typed);
    if (!same(typed, this.values.results)) this.opened();
  }
}
