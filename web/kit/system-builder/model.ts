import { allBetsOf, NO_BET_CHANGES } from '../../../src/settings/bets.ts';
import { schemaOf } from '../../../src/settings/schema.ts';
import { type Choice, Refusal } from '../../../src/settings/setting.ts';
import type { Bets, System } from '../../../src/systems/plan.ts';
import {
  formatSide,
  MOST_RULES,
  MOST_TURNS,
  NAMED_SIDES,
  parseSide,
  type Rule,
  sideOf,
  steadyBet,
} from '../../../src/systems/sides.ts';
import {
  NAMED_STAKINGS,
  parseStaking,
  type Staking,
  stakingOf,
} from '../../../src/systems/stakings.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { Form } from '../form.ts';
import {
  byName,
  patternIn,
  rowSettings,
  type RowValues,
  SIT_OUT,
  stakeSettings,
  type StakeValues,
  stakeValuesOf,
  stakingText,
  STARTERS,
  startSettings,
  wholeCheck,
} from './settings.ts';

export type Row = Form<RowValues>;

function rowOf({ pattern, bet }: Rule): RowValues {
  return { pattern, bet: bet ?? SIT_OUT };
}

/** A system as forms. It tells of each good system that they make, and of no other. */
export class BuilderModel {
  system: System = { side: '', staking: '' };
  sideKind: 'always' | 'rules' | 'turns' | 'road' = 'always';
  stakingKind: Staking['kind'] = 'lose';
  /** One for each rule or turn, or for the only bet. */
  rows: Row[] = [];
  readonly otherwise: Row;
  readonly start: Form<System>;
  readonly stakes: Form<StakeValues>;
  private rowsMade = 0;

  constructor(
    private readonly host: { requestUpdate(): void },
    private readonly bets: () => Bets,
    private readonly changed: (system: System) => void,
  ) {
    this.otherwise = this.newRow({ pattern: '', bet: SIT_OUT }, i18n._('Otherwise, bet on'));
    this.start = new Form(host, 'builder', schemaOf(startSettings), (before) =>
      this.startAgain(before),
    );
    const check = wholeCheck((values: StakeValues) =>
      parseStaking(stakingText(this.stakingKind, values)),
    );
    const schema = schemaOf(stakeSettings);
    this.stakes = new Form(host, 'builder', schema, () => this.tell());
    // A form reads its defaults as it is made, before there is any staking to check.
    schema.checks = [check];
  }

  /** Fills the forms with a system from elsewhere. */
  show({ side, staking }: System): void {
    if (side !== this.system.side) this.showSide(side);
    if (staking !== this.system.staking) this.showStaking(staking);
    this.name({ side, staking });
  }

  get canAdd(): boolean {
    return this.rows.length < (this.sideKind === 'turns' ? MOST_TURNS : MOST_RULES - 1);
  }

  /** A new rule starts as the mirror of the last, and a new turn as the first one's bet. */
  add(): void {
    const { pattern } = this.rows[this.rows.length - 1].values;
    const mirror = patternIn(pattern).replace(/./g, (letter) => (letter === 'B' ? 'P' : 'B'));
    const { bet } =
      [...this.rows, this.otherwise].find(({ values }) => values.bet !== SIT_OUT)?.values ??
      this.otherwise.values;
    this.rows = [...this.rows, this.newRow({ pattern: mirror, bet })];
    this.tell();
  }

  canRemove(row: Row): boolean {
    const rest = this.rows.filter((each) => each !== row);
    const least = this.sideKind === 'turns' ? 2 : 1;
    return rest.length >= least && !(parseSide(this.sideText(rest)) instanceof Refusal);
  }

  remove(row: Row): void {
    this.rows = this.rows.filter((each) => each !== row);
    this.tell();
  }

  private newRow(values: RowValues, label = i18n._('Bet on')): Row {
    const choices = (): Choice[] => [
      ...allBetsOf({ ...NO_BET_CHANGES, ...this.bets() }).map(({ id, name }) => ({
        text: id,
        label: name,
      })),
      ...(this.sideKind === 'rules' ? [{ text: SIT_OUT, label: i18n._('Nothing: sit out') }] : []),
    ];
    const schema = schemaOf(rowSettings(label, choices));
    const row: Row = new Form(this.host, `builder-${this.rowsMade++}`, schema, () => this.tell());
    row.values = values;
    schema.checks = [wholeCheck((wanted) => parseSide(this.sideText(this.rows, row, wanted)))];
    return row;
  }

  /** The side that these rows make, perhaps with other values in one of them. */
  private sideText(rows: readonly Row[], edited?: Row, wanted?: RowValues): string {
    if (this.sideKind === 'road') return this.system.side;
    const valuesOf = (row: Row): RowValues => (row === edited && wanted) || row.values;
    if (this.sideKind !== 'rules') return rows.map((row) => valuesOf(row).bet).join('/');
    const rules = [...rows, this.otherwise].map(valuesOf).map(({ pattern, bet }) => ({
      pattern: patternIn(pattern),
      bet: bet === SIT_OUT ? null : bet,
    }));
    return formatSide({ kind: 'rules', rules: rules.filter(({ pattern, bet }) => pattern || bet) });
  }

  private showSide(text: string): void {
    const side = sideOf(text);
    const steady = steadyBet(side);
    this.sideKind = steady ? 'always' : side.kind;
    const rules = side.kind === 'rules' ? side.rules : [];
    const bets = side.kind === 'turns' ? side.bets : steady ? [steady] : [];
    this.rows = [
      ...bets.map((bet) => ({ pattern: '', bet })),
      ...rules.filter(({ pattern }) => pattern),
    ].map((rule) => this.newRow(rowOf(rule)));
    this.otherwise.wipe(rowOf(rules.find(({ pattern }) => !pattern) ?? { pattern: '', bet: null }));
  }

  private showStaking(text: string): void {
    const staking = stakingOf(text);
    this.stakingKind = staking.kind;
    this.stakes.wipe(stakeValuesOf(staking));
  }

  /** Keeps the two first menus on the system's names, or on its kinds if it has none. */
  private name(system: System): void {
    const { side, staking } = system;
    this.system = system;
    this.start.values = {
      side: this.sideKind !== 'always' && NAMED_SIDES.has(side) ? side : this.sideKind,
      staking: NAMED_STAKINGS.has(staking) ? staking : this.stakingKind,
    };
    this.host.requestUpdate();
  }

  private startAgain(before: System): void {
    const chosen = (key: keyof System): string => {
      const choice = this.start.values[key];
      return choice === before[key] ? this.system[key] : (STARTERS[choice] ?? choice);
    };
    this.show({ side: chosen('side'), staking: chosen('staking') });
    this.changed(this.system);
  }

  private tell(): void {
    const side = byName(this.sideText(this.rows), NAMED_SIDES);
    const staking = byName(stakingText(this.stakingKind, this.stakes.values), NAMED_STAKINGS);
    if (side === this.system.side && staking === this.system.staking) return;
    this.name({ side, staking });
    this.changed(this.system);
  }
}
