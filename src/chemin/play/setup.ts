import { countSetting } from '../../settings/kinds.ts';
import { type Check, type Schema, schemaOf } from '../../settings/schema.ts';
import { Refusal, type Setting, withDefault } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import { quote } from '../../text/quote.ts';
import type { Rules } from '../choices.ts';
import { matchSettings, rulesSetting } from '../settings.ts';

/** What is agreed before a game starts. */
export interface Setup {
  people: number;
  computers: number;
  names: readonly string[];
  points: number;
  playRules: Rules;
  commission: number;
  seed: string;
}

const MOST_SEATS = 8;
const LONGEST_NAME = 20;
const COMPUTERS = ['Pascal', 'Fermat', 'Huygens', 'Bernoulli', 'Bayes', 'Laplace', 'Borel'];

const names: Setting<readonly string[]> = {
  name: 'names',
  label: i18n._('Their names'),
  help: i18n._('Optional, with commas between them.'),
  accepts: i18n._('up to {most} names of at most {longest} letters, with commas between them', {
    most: MOST_SEATS,
    longest: LONGEST_NAME,
  }),
  placeholder: 'NAMES',
  quiet: true,
  initial: () => [],
  parse: (text) => {
    const list = text
      .split(/[,，、]/)
      .map((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .filter(Boolean);
    const fits =
      list.length <= MOST_SEATS && list.every((name) => [...name].length <= LONGEST_NAME);
    return fits ? list : new Refusal();
  },
  format: (list) => list.join(', '),
};

const people = countSetting({
  name: 'people',
  label: i18n._('People at this screen'),
  help: i18n._('They take turns with the keyboard.'),
  min: 1,
  max: MOST_SEATS,
  initial: 1,
});

const computers = countSetting({
  name: 'computers',
  label: i18n._('Computer players'),
  help: i18n._('They play the equilibrium, on what they can see.'),
  min: 0,
  max: COMPUTERS.length,
  initial: 3,
});

/** The people sit first, and then the computers. */
export function seatNames(setup: Setup): string[] {
  const unnamed = (seat: number): string =>
    setup.people === 1 ? i18n._('You') : i18n._('Person {number}', { number: seat + 1 });
  return [
    ...Array.from({ length: setup.people }, (_, seat) => setup.names.at(seat) ?? unnamed(seat)),
    ...COMPUTERS.slice(0, setup.computers),
  ];
}

const seatsFit: Check<Setup> = (setup) => {
  const seats = setup.people + setup.computers;
  if (seats >= 2 && seats <= MOST_SEATS) return undefined;
  return {
    setting: computers,
    message: (nameOf) =>
      i18n._('{people} and {computers} must add up to between 2 and {most}, not {seats}.', {
        people: nameOf(people),
        computers: nameOf(computers),
        most: MOST_SEATS,
        seats,
      }),
  };
};

const namesDiffer: Check<Setup> = (setup) => {
  const twice = seatNames(setup).find((name, seat, all) => all.indexOf(name) < seat);
  if (twice === undefined) return undefined;
  return {
    setting: names,
    message: (nameOf) =>
      i18n._('{setting} must not give two seats the name {name}.', {
        setting: nameOf(names),
        name: quote(twice),
      }),
  };
};

export const setupSchema: Schema<Setup> = schemaOf(
  {
    people,
    computers,
    names,
    points: countSetting({
      name: 'points',
      label: i18n._('Points each'),
      help: i18n._('What every seat starts with.'),
      min: 10,
      max: 1e6,
      initial: 1000,
    }),
    playRules: { ...withDefault(rulesSetting, 'house'), name: 'play-rules' },
    commission: matchSettings.commission,
    seed: matchSettings.seed,
  },
  [seatsFit, namesDiffer],
);
