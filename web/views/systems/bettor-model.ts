import { type Problem, schemaOf } from '../../../src/settings/schema.ts';
import type { BettorPaths, FollowedCoup } from '../../../src/systems/follow.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count } from '../../../src/text/numbers.ts';
import { withRecipe } from '../../kit/download.ts';
import { Form } from '../../kit/form.ts';
import { linesOf, type LineSource } from '../../kit/long-csv.ts';
import type { Recipe } from '../../kit/model.ts';
import { same } from '../../kit/same.ts';
import { SubModel } from '../../kit/sub-model.ts';
import { systemsViewSchema, type SystemsViewValues } from './settings.ts';
import type { SystemsState } from './state-model.ts';

export const COUPS_PER_PAGE = 100;
export const MOST_CSV_COUPS = 100_000;

const { bettor: setting } = systemsViewSchema.settings;

/** One bettor's stay, and a page of its coups. */
export class BettorModel extends SubModel<SystemsViewValues, SystemsState> {
  readonly stay = this.job<BettorPaths>();
  readonly page = this.job<FollowedCoup[]>();
  readonly saving = this.view.job();
  readonly form: Form<{ bettor: number }> = new Form(
    this.view.host,
    'follow',
    schemaOf({ bettor: setting }, [({ bettor }) => this.absence(bettor)]),
    () => this.settings.set(this.form.values),
  );
  /** The page that was turned to, and whose stay that was. */
  private turned?: { whose: unknown; firstCoup: number };

  /** The coup of the stay at which the page starts. */
  get firstCoup(): number {
    return this.turned && same(this.turned.whose, this.whose) ? this.turned.firstCoup : 1;
  }

  turnTo(coup: number): void {
    const firstCoup = 1 + COUPS_PER_PAGE * Math.floor(Math.max(0, coup - 1) / COUPS_PER_PAGE);
    this.turned = { whose: this.whose, firstCoup };
    this.view.host.requestUpdate();
  }

  /** The coups of the bettor who is open now, for `saveLongCsv`. */
  file(recipe: Recipe): LineSource {
    const { contest, workers } = this.view;
    const { bettor } = this.values;
    const coups = { contest, bettor, firstCoup: 1, coups: MOST_CSV_COUPS };
    return async function* (signal) {
      const table = await workers.run('bettorRows', coups, signal);
      const [head, ...rows] = withRecipe(table, { ...recipe, bettor });
      yield linesOf(rows, [head]);
    };
  }

  override opened(): void {
    const { settings, values } = this;
    const absent = this.absence(values.bettor);
    if (absent) {
      settings.linkProblems.push(absent.message(String));
      settings.values = { ...values, bettor: 1 };
    }
    this.form.wipe({ bettor: this.values.bettor });
  }

  override changed(previous: SystemsViewValues): void {
    const { bettor } = this.values;
    if (bettor !== previous.bettor) this.form.values = { bettor };
    if (this.absence(bettor)) this.settings.set({ bettor: 1 });
  }

  override update(): void {
    const { contest, workers } = this.view;
    const { bettor } = this.values;
    const stay = { contest, firstBettor: bettor, bettors: 1 };
    const { firstCoup } = this;
    const page = { contest, bettor, firstCoup, coups: COUPS_PER_PAGE };
    this.stay.need(stay, ({ signal }) => workers.run('bettorPaths', stay, signal));
    this.page.need(page, ({ signal }) => workers.run('followBettor', page, signal));
  }

  private get whose(): unknown {
    return { contest: this.view.contest, bettor: this.values.bettor };
  }

  /** Not one of the view's checks, which would refuse fewer bettors for the sake of the one open. */
  private absence(bettor: number): Problem | undefined {
    const n = this.values.bettors;
    if (bettor <= n) return undefined;
    const message = (): string =>
      i18n._('There is no bettor {number}: only {n, plural, one {# plays} other {# play}}.', {
        number: count(bettor),
        n,
      });
    return { setting, message };
  }
}
