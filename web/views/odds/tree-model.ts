import { OUTCOMES } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import { dealPaths, type PathBench } from '../../../src/samples/draw.ts';
import { type TwoWay, twoWayOf } from '../../../src/samples/events.ts';
import { exactPaths, type Paths } from '../../../src/samples/paths.ts';
import { chancesAt, type Tree, treeOf } from '../../../src/samples/tree.ts';
import type { Rows } from '../../kit/download.ts';
import { Remembered } from '../../kit/remembered.ts';
import { TabModel } from '../../kit/tab-model.ts';
import { MOST_DEALT, type OddsValues } from './settings.ts';

/** Some paths and their tree. */
interface Grown {
  paths: Paths;
  tree: Tree;
}

function grown(paths: Paths): Grown {
  return { paths, tree: treeOf(paths) };
}

/** The exact tree of the game in Odds, and the coups that are dealt down it. */
export class TreeModel extends TabModel<OddsValues, { workers: PathBench['pool'] }> {
  /** `key` says which game, and which seed, the coups came from. */
  readonly dealing = this.view.job<Grown & { key: string }>();
  private readonly known = new Remembered<Grown>();
  private dealtKey = '';

  exact(game: Game): Grown {
    return this.known.get(game, () => grown(exactPaths(game)));
  }

  /** While more are on their way, the coups before them stay on show. */
  get dealt(): Grown | undefined {
    const { previous } = this.dealing;
    return this.values.dealt > 0 && previous?.key === this.dealtKey ? previous : undefined;
  }

  tableOf({ paths }: Grown): TwoWay {
    const { first, second } = this.values;
    return twoWayOf(paths, first, second);
  }

  add(more: number): void {
    this.settings.set({ dealt: Math.min(MOST_DEALT, this.values.dealt + more) });
  }

  /** Call it before each draw, with the game while the tree is on show. */
  update(game?: Game): void {
    const { seed, dealt: coups } = this.values;
    const key = (this.dealtKey = JSON.stringify([game, seed]));
    if (!game || coups === 0) return this.dealing.reset();
    this.dealing.need(
      [key, coups],
      async ({ signal, report }) => {
        const bench = { pool: this.view.workers, seed, signal };
        const paths = await dealPaths(bench, game, coups, (all) => report(all.coups, coups));
        return { ...grown(paths), key };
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
}
