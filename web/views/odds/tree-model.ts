import { OUTCOMES } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import { dealPaths, type PathBench } from '../../../src/samples/draw.ts';
import { type TwoWay, twoWayOf } from '../../../src/samples/events.ts';
import { exactPaths, type Paths } from '../../../src/samples/paths.ts';
import { chancesAt, type Tree, treeOf } from '../../../src/samples/tree.ts';
import type { Rows } from '../../kit/download.ts';
import { Remembered } from '../../kit/remembered.ts';
import { same } from '../../kit/same.ts';
import { SubModel } from '../../kit/sub-model.ts';
import { MOST_DEALT, type OddsValues } from './settings.ts';

/** Some paths and their tree. */
interface Grown {
  paths: Paths;
  tree: Tree;
}

function grown(paths: Paths): Grown {
  return { paths, tree: treeOf(paths) };
}

interface Dealer {
  readonly workers: PathBench['pool'];
  readonly theory?: { game: Game };
}

/** The exact tree of the game in Odds, and the coups that are dealt down it. */
export class TreeModel extends SubModel<OddsValues, Dealer> {
  /** `source` is the game and the seed that the coups came from. */
  readonly dealing = this.job<Grown & { source: unknown }>();
  private readonly known = new Remembered<Grown>();

  exact(game: Game): Grown {
    return this.known.get(game, () => grown(exactPaths(game)));
  }

  /** While more are on their way, the coups before them stay on show. */
  get dealt(): Grown | undefined {
    const { previous } = this.dealing;
    return this.values.dealt > 0 && same(previous?.source, this.source) ? previous : undefined;
  }

  tableOf({ paths }: Grown): TwoWay {
    const { first, second } = this.values;
    return twoWayOf(paths, first, second);
  }

  add(more: number): void {
    this.settings.set({ dealt: Math.min(MOST_DEALT, this.values.dealt + more) });
  }

  override update(): void {
    const { source } = this;
    const { game, seed } = source;
    const coups = this.values.dealt;
    if (!game || coups === 0) return this.dealing.reset();
    this.dealing.need(
      [source, coups],
      async ({ signal, report }) => {
        const bench = { pool: this.view.workers, seed, signal };
        const paths = await dealPaths(bench, game, coups, (all) => report(all.coups, coups));
        return { ...grown(paths), source };
      },
      coups,
    );
  }

  rows(game: Game): Rows {
    const { tree } = this.exact(game);
    const dealt = this.dealing.value?.tree;
    const branches = [...tree.keys()].sort().map((key) => {
      const { given, overall, then } = chancesAt(tree, key);
      const counts = OUTCOMES.map((outcome) =>
        dealt ? (dealt.get(key)?.outcomes[outcome] ?? 0) : null,
      );
      return [key || 'all', given, overall, ...OUTCOMES.map((outcome) => then[outcome]), ...counts];
    });
    const each = (prefix: string): string[] => OUTCOMES.map((outcome) => `${prefix}_${outcome}`);
    return [['branch', 'step_chance', 'chance', ...each('then'), ...each('dealt')], ...branches];
  }

  private get source(): { game?: Game; seed: string } {
    return { game: this.view.theory?.game, seed: this.values.seed };
  }
}
