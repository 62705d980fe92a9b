import { lineChances, madeFair } from '../../../src/odds/design.ts';
import { type Bet, catalogueBet, type CatalogueId, usualPayouts } from '../../../src/rules/bets.ts';
import type { BetLine } from '../../../src/rules/custom-bet.ts';
import type { Counts } from '../../../src/rules/tally.ts';
import {
  addedIds,
  betSettings,
  type BetValues,
  ownBetsOf,
  USUAL_BETS,
  withOwnBets,
} from '../../../src/settings/bets.ts';
import { OWN_BET_IDS, type OwnBet } from '../../../src/settings/custom-bet.ts';
import { pick, schemaOf } from '../../../src/settings/schema.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { distributionIn, edgeMeasure } from '../../../src/stats/measure.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { quote } from '../../../src/text/quote.ts';
import { BET_SETS, type BetSets, setTexts, withSets } from '../../kit/bet-sets.ts';
import { Form } from '../../kit/form.ts';
import { same } from '../../kit/same.ts';
import { SubModel } from '../../kit/sub-model.ts';
import { countingSettings, type OddsValues } from './settings.ts';

/** Puts `set` under `name`, or with no set removes that name. It leaves every other set alone. */
interface SetEdit {
  name?: string;
  set?: BetValues;
  inUse: string | null;
}

function edited(now: BetSets | undefined, { name, set, inUse }: SetEdit): BetSets {
  const others = (now?.sets ?? []).filter(({ setName }) => setName !== name);
  return { sets: set ? withSets(others, [set]) : others, inUse };
}

/** The name, or else the name and the first number that sets it apart. */
function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${name} ${n}`;
  return free;
}

/** The page for bets: the catalogue's payouts, the reader's own bets, and the sets that are kept. */
export class BetsModel extends SubModel<OddsValues> {
  /** The line of the open bet whose conditions are unfolded. */
  unfolded?: number;
  private readonly stored = this.view.store(BET_SETS, () => this.view.undo.forget());
  private readonly payouts: number[] = [];
  private readonly forms = new Map<
    string,
    { form: Form<{ value: unknown }>; edition: number; change(value: unknown): void }
  >();

  /** A form for one value deep inside a setting, such as one payout. Its key is `value`. */
  formFor<T>(
    id: string,
    setting: Setting<T>,
    value: T,
    change: (value: T) => void,
  ): Form<{ value: T }> {
    const { edition } = this.settings;
    const form: Form<{ value: unknown }> =
      this.forms.get(id)?.form ??
      new Form(this.view.host, id, schemaOf<{ value: unknown }>({ value: setting }), (previous) => {
        if (form.values.value !== previous.value) this.forms.get(id)?.change(form.values.value);
      });
    form.schema.settings.value = setting;
    if (form.values.value !== value || this.forms.get(id)?.edition !== edition)
      form.wipe({ value });
    this.forms.set(id, { form, edition, change });
    return form as Form<{ value: T }>;
  }

  edgeOf(bet: Bet, counts: Counts): { mean: number; sd: number } {
    return distributionIn(edgeMeasure(bet), counts);
  }

  /** Puts a bet of the catalogue on the table, or takes it off with its changed payouts. */
  offer(id: CatalogueId, offered: boolean): void {
    const { values, settings } = this;
    const bets = addedIds(values).filter((each) => each !== id);
    if (offered) return settings.set({ bets: [...bets, id] });
    const pays = { ...values.pays, [id]: undefined };
    const changes = { bets, pays, bet: values.bet === id ? 'banker' : values.bet };
    if (!values.pays[id]) return settings.set(changes);
    const name = quote(catalogueBet(id, values).name);
    this.view.replaceSettings(changes, i18n._('{name} was removed.', { name }));
  }

  setPayouts(id: CatalogueId, payouts: readonly number[]): void {
    const { values, settings } = this;
    const usual = payouts.join() === usualPayouts(id).join();
    settings.set({
      bets: addedIds(values),
      pays: { ...values.pays, [id]: usual ? undefined : payouts },
    });
  }

  get own(): Bet[] {
    return ownBetsOf(this.values);
  }

  /** The place of the bet of one's own that is being edited. */
  get open(): number {
    return Math.max(
      0,
      this.own.findIndex(({ id }) => id === this.values.bet),
    );
  }

  unfold(line: number | undefined): void {
    this.unfolded = line;
    this.view.host.requestUpdate();
  }

  /** The chance that each line of the open bet settles it, and its fair lines if it has any. */
  design(counts: Counts): ReturnType<typeof lineChances> & { fair?: BetLine[] } {
    const { lines } = this.own[this.open];
    return { ...lineChances(lines, counts), fair: madeFair(lines, counts) };
  }

  add({ name, lines }: OwnBet): void {
    const free = freeName(
      name,
      this.own.map((bet) => bet.name),
    );
    this.unfolded = 0;
    this.settings.set(this.holding([...this.own, { name: free, lines }], this.own.length));
  }

  /** Changes the open bet. With `done`, Undo takes the change back. */
  edit(changes: Partial<OwnBet>, done?: string): void {
    const { own, open } = this;
    const all = own.map((bet, place) => (place === open ? { ...bet, ...changes } : bet));
    if (done) this.view.replaceSettings(this.holding(all, open), done);
    else this.settings.set(this.holding(all, open));
  }

  editLine(place: number, changes: Partial<BetLine>): void {
    const { lines } = this.own[this.open];
    this.edit({ lines: lines.map((line, at) => (at === place ? { ...line, ...changes } : line)) });
  }

  /** By the sign of the pay. Arrow keys pass through a push and back, so the payout is kept. */
  setResult(place: number, sign: number): void {
    const { pay } = this.own[this.open].lines[place];
    if (pay > 0) this.payouts[place] = pay;
    this.editLine(place, { pay: sign > 0 ? (this.payouts[place] ?? 1) : sign });
  }

  remove(place: number): void {
    const rest = this.own.filter((_, each) => each !== place);
    this.unfolded = undefined;
    const done = i18n._('{name} was removed.', { name: quote(this.own[place].name) });
    const changes = this.holding(rest, Math.min(place, rest.length - 1));
    this.view.replaceSettings({ ...changes, follow: this.followWithout(place) }, done);
  }

  get kept(): BetSets {
    return this.stored.value ?? { sets: [], inUse: null };
  }

  /** Whether the bets on the page are just those of the set in use. */
  get isKept(): boolean {
    const { sets, inUse } = this.kept;
    const texts = setTexts(this.values);
    return sets.some((set) => set.setName === inUse && same(setTexts(set), texts));
  }

  /** Keeps the bets and puts them in use. A name that was typed replaces any set of that name. */
  keep(): void {
    const names = this.kept.sets.map((each) => each.setName);
    const setName = this.values.setName || freeName(i18n._('My table'), names);
    const set = { ...pick(betSettings, this.values), setName };
    const name = quote(setName);
    const done = names.includes(setName)
      ? i18n._('{name} is kept, in place of the earlier set of that name.', { name })
      : i18n._('{name} is kept.', { name });
    this.save({ name: setName, set, inUse: setName }, done, { setName });
  }

  /** Without a set, goes back to the usual bets. Undo brings back the bets that were on the page. */
  use(set?: BetValues): void {
    const done = set
      ? i18n._('{name} is in use.', { name: quote(set.setName) })
      : i18n._('The usual bets are in use.');
    this.save({ inUse: set?.setName ?? null }, done, set ?? USUAL_BETS);
  }

  forget({ setName }: BetValues): void {
    const { inUse } = this.kept;
    const done = i18n._('{name} was removed.', { name: quote(setName) });
    this.save({ name: setName, inUse: inUse === setName ? null : inUse }, done, {});
  }

  private save(edit: SetEdit, done: string, bets: Partial<BetValues>): void {
    const { sets, inUse } = this.kept;
    const back = { name: edit.name, set: sets.find(({ setName }) => setName === edit.name), inUse };
    this.stored.change((now) => edited(now, edit));
    this.settings.wipe();
    this.view.replaceSettings(bets, done, () => this.stored.change((now) => edited(now, back)));
  }

  /** Own bets are known by their places, so the one that is counted may move up. */
  private followWithout(removed: number): string {
    const { follow } = this.values;
    const followed = OWN_BET_IDS.indexOf(follow);
    if (followed === removed) return countingSettings.follow.initial();
    return followed > removed ? OWN_BET_IDS[followed - 1] : follow;
  }

  private holding(bets: readonly OwnBet[], open: number): Partial<OddsValues> {
    const own = withOwnBets(bets.map(({ name, lines }) => ({ name, lines })));
    return { ...own, bet: OWN_BET_IDS[open] ?? 'banker' };
  }
}
