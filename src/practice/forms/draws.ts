// Experiments in stages, whose picture is a tree: draws from a bag, or two events with given chances.

import type { Slot, TreeDiagram, Twig } from '../../questions/diagram.ts';
import { i18n } from '../../text/i18n.ts';
import { commaList } from '../../text/punctuation.ts';
import { tableOf } from '../asking.ts';
import { sum, written } from '../figures.ts';
import { drawFrom, type Form, type Test, type Weighed } from './form.ts';

/** The name of what came at each stage. */
export type Path = readonly string[];

/** What can come after a path. */
type Branches = (before: Path) => Weighed<string>[];

export interface Staged extends Form<Path> {
  /** `slot` may put a blank in place of the chance of a path's last branch, or of the whole path. */
  tree(slot?: (place: TreePlace) => Slot): TreeDiagram;
}

export interface TreePlace {
  path: Path;
  isEnd: boolean;
  value: number;
  text: string;
}

/** A larger tree does not fit a phone. */
const MOST_STAGES_DRAWN = 2;

function staged(stages: number, branches: Branches, counted: boolean): Staged {
  const after = (path: Path, weight: number): Weighed<Path>[] =>
    path.length === stages
      ? [{ outcome: path, weight }]
      : branches(path).flatMap((next) => after([...path, next.outcome], weight * next.weight));

  function tree(slot = ({ text }: TreePlace): Slot => text, lit?: Test<Path>): TreeDiagram {
    const place = (path: Path, isEnd: boolean, part: number, whole: number): Slot => {
      const text = counted ? `${part}/${whole}` : written(part / whole);
      return slot({ path, isEnd, value: part / whole, text });
    };
    const twigsAfter = (before: Path, part: number, whole: number): Twig[] => {
      const all = sum(branches(before).map(({ weight }) => weight));
      return branches(before).map(({ outcome, weight }) => {
        const path = [...before, outcome];
        const twig = { label: outcome, chance: place(path, false, weight, all) };
        if (path.length === stages)
          return { ...twig, end: place(path, true, part * weight, whole * all), lit: lit?.(path) };
        const next = twigsAfter(path, part * weight, whole * all);
        return { ...twig, next, lit: next.some((each) => each.lit) };
      });
    };
    return { kind: 'tree', twigs: twigsAfter([], 1, 1), ends: i18n._('Whole path') };
  }

  return {
    counted,
    outcomes: () => after([], 1),
    play(random) {
      const path: string[] = [];
      while (path.length < stages) path.push(drawFrom(branches(path), random));
      return path;
    },
    inWords: commaList,
    tree,
    picture: (lit) => (stages <= MOST_STAGES_DRAWN ? tree(undefined, lit) : undefined),
  };
}

export const timesIn = (path: Path, name: string): number =>
  path.filter((each) => each === name).length;

/** `contents` says how many there are of each name. A coin or a spinner is a bag that is refilled. */
export function bag(
  contents: Readonly<Record<string, number>>,
  draws = 1,
  afterADraw: 'kept out' | 'put back' = 'put back',
): Staged {
  const names = Object.keys(contents);
  const left: Branches = (before) =>
    names.map((name) => ({
      outcome: name,
      weight: Math.max(0, contents[name] - (afterADraw === 'kept out' ? timesIn(before, name) : 0)),
    }));
  const form = staged(draws, left, true);
  if (draws > 1) return form;
  return {
    ...form,
    picture: (lit) => ({
      ...tableOf(['', names], [i18n._('How many'), Object.values(contents)]),
      lit: names.flatMap((name, column) => (lit([name]) ? { row: 0, column } : [])),
    }),
  };
}

/** An event, and its opposite. */
export interface Either {
  yes: string;
  no: string;
}

export interface TwoStages {
  first: Either;
  second: Either;
  chance: number;
  /** The chance of the second event if the first has happened, and if it has not. */
  ifSo: number;
  ifNot: number;
}

export function twoStages({ first, second, chance, ifSo, ifNot }: TwoStages): Staged {
  const split = ({ yes, no }: Either, weight: number): Weighed<string>[] => [
    { outcome: yes, weight },
    { outcome: no, weight: 1 - weight },
  ];
  const branches: Branches = (before) =>
    before.length === 0
      ? split(first, chance)
      : split(second, before[0] === first.yes ? ifSo : ifNot);
  return staged(2, branches, false);
}
