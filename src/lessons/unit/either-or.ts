import { chanceThat, coupsOf, FAIR } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { type Region, REGIONS, type VennDiagram } from '../../questions/diagram.ts';
import {
  A_CHANCE,
  A_COUNT,
  aNumber,
  blank,
  fillIn,
  mistake,
  type Task,
} from '../../questions/task.ts';
import { type Card, cardOf } from '../../rules/cards.ts';
import { type Coup, isNatural, totalOf } from '../../rules/coup.ts';
import { dealPaths } from '../../samples/draw.ts';
import { totalOfTable, type TwoWay, twoWayOf } from '../../samples/events.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import type { Figure } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, coupsText, keyShare, outOf } from '../wording.ts';

const COUPS = 100_000;
/** So many coups are dealt card by card, and the student's sums are about them. */
const FEW = 100;

interface Dealt {
  coups: Coup[];
  all: TwoWay;
}
type Found = { either: number };

const EXACT = {
  each: chanceThat(({ player }) => player.natural),
  both: chanceThat(({ player, banker }) => player.natural && banker.natural),
  either: chanceThat(({ player, banker }) => player.natural || banker.natural),
};
/** A hand's chance of a natural, rounded for sums by hand. */
const NATURAL = Number(EXACT.each.toFixed(2));
const sizes = { few: FEW, each: Math.round(FEW * NATURAL), twice: 2 * Math.round(FEW * NATURAL) };

const hasNatural = (hand: readonly Card[]): boolean => isNatural(totalOf(hand.slice(0, 2)));

function regionOf({ player, banker }: Coup): Region {
  if (hasNatural(player)) return hasNatural(banker) ? 'both' : 'firstOnly';
  return hasNatural(banker) ? 'secondOnly' : 'neither';
}

function firstCoups(seed: string): Coup[] {
  const coups = coupsOf(seed, 0);
  return Array.from({ length: FEW }, () => coups.next().value);
}

function sorted(coups: readonly Coup[]): TwoWay {
  const table = { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
  for (const coup of coups) table[regionOf(coup)]++;
  return table;
}

const eitherIn = (table: TwoWay): number => totalOfTable(table) - table.neither;

/** The counts that a student is told. */
function toldOf({
  both,
  firstOnly,
  secondOnly,
}: TwoWay): Record<'player' | 'banker' | 'both', number> {
  return { player: firstOnly + both, banker: secondOnly + both, both };
}

async function run(lab: Lab): Promise<Dealt> {
  return {
    coups: firstCoups(lab.seed),
    all: twoWayOf(await dealPaths(lab, FAIR, COUPS), 'player-natural', 'banker-natural'),
  };
}

const PLAYER = i18n._('Player has a natural');
const BANKER = i18n._('Banker has a natural');
const EITHER: readonly Region[] = ['firstOnly', 'both', 'secondOnly'];

function vennOf(textIn: (region: Region) => string): VennDiagram {
  const [firstOnly, both, secondOnly, neither] = REGIONS.map(textIn);
  return {
    kind: 'venn',
    first: PLAYER,
    second: BANKER,
    regions: { firstOnly, both, secondOnly, neither },
  };
}

const titleOf = (n: number): string =>
  i18n._('{n, plural, =0 {No coups yet} one {# coup, sorted} other {# coups, sorted}}', { n });

function dotsOf({ result, dealt, picked }: Seen<Dealt>): Figure {
  return {
    ...vennOf(() => ''),
    title: titleOf(dealt),
    note: i18n._('One dot is one coup. A coup with no natural goes outside both circles.'),
    dots: sorted(result.coups.slice(0, dealt)),
    lit: picked === undefined ? [] : [regionOf(result.coups[picked])],
  };
}

function countsOf({ coups }: Dealt, lit: readonly Region[] = []): Figure {
  const table = sorted(coups);
  const note = i18n._('Each number counts the coups in that part.');
  return {
    ...vennOf((region) => count(table[region])),
    title: titleOf(FEW),
    note,
    dots: table,
    lit,
  };
}

function sharesOf({ all }: Dealt, lit: readonly Region[]): Figure {
  const note = i18n._('Each number is the share of the coups in that part.');
  return {
    ...vennOf((region) => percent(all[region] / COUPS, 1)),
    title: titleOf(COUPS),
    note,
    lit,
  };
}

const deal: Deal<Dealt> = {
  id: 'coups',
  first: i18n._('Deal one coup'),
  stops: [1, 10, FEW, COUPS],
  counted: coupsText,
  mostOpened: FEW,
  open: ({ result }, index) => {
    const { player, banker } = result.coups[index];
    const texts: Record<Region, string> = {
      firstOnly: i18n._('Only Player has a natural. The dot goes in Player’s circle.'),
      both: i18n._('Both hands have a natural. The dot goes where the circles overlap.'),
      secondOnly: i18n._('Only Banker has a natural. The dot goes in Banker’s circle.'),
      neither: i18n._('Neither hand has a natural. The dot goes outside the circles.'),
    };
    const cards = { player: player.slice(0, 2), banker: banker.slice(0, 2) };
    return { cards, text: texts[regionOf(result.coups[index])] };
  },
};

const either: Prediction<Found> = {
  id: 'either',
  kind: 'number',
  ask: i18n._('In about how many of {few} coups does at least one hand have a natural?', sizes),
  ...A_COUNT,
  max: FEW,
  truth: () => Math.round(FEW * EXACT.either),
  happened: ({ either }) =>
    i18n._('It happened in {many} coups. That is about {each} in every {few}.', {
      many: outOf(either, COUPS),
      each: Math.round((FEW * either) / COUPS),
      few: FEW,
    }),
};

function fillVenn({ seed }: Given): Task {
  const table = sorted(firstCoups(seed));
  const told = toldOf(table);
  const { player, banker, both } = told;
  const includesBoth = i18n._(
    'That number includes the coups where both hands had a natural. Take those away.',
  );
  return {
    id: 'fill-venn',
    story: i18n._(
      'In your {few} coups, Player had a natural in {player}, and Banker in {banker}. Both had one in {both} of those.',
      { ...sizes, ...told },
    ),
    ask: i18n._('Write how many coups are in each part.'),
    ...fillIn({
      ...vennOf(() => ''),
      regions: {
        firstOnly: blank(A_COUNT, table.firstOnly, [mistake(player, includesBoth)]),
        both: blank(A_COUNT, both),
        secondOnly: blank(A_COUNT, table.secondOnly, [mistake(banker, includesBoth)]),
        neither: blank(A_COUNT, table.neither, [
          mistake(
            FEW - player - banker,
            i18n._('You took the overlap away twice. The four parts must add up to {few}.', sizes),
          ),
        ]),
      },
    }),
    hint: i18n._(
      'Start with the overlap. Player’s whole circle must add up to {player}, and all four parts to {few}.',
      { ...sizes, ...told },
    ),
    working: [
      {
        says: i18n._('Take the overlap away from each circle.'),
        formula: `${player} − ${both} = ${table.firstOnly}; ${banker} − ${both} = ${table.secondOnly}`,
      },
      {
        says: i18n._('The rest are outside.'),
        formula: `${FEW} − ${table.firstOnly} − ${both} − ${table.secondOnly} = ${table.neither}`,
      },
    ],
  };
}

function chanceOfEither({ seed }: Given): Task {
  const table = sorted(firstCoups(seed));
  const { player, banker, both } = toldOf(table);
  const part = eitherIn(table);
  return {
    id: 'share-either',
    ask: i18n._('In what fraction of your {few} coups did Player or Banker have a natural?', sizes),
    ...aNumber(A_CHANCE, `${part}/${FEW}`, [
      mistake(
        `${player + banker}/${FEW}`,
        i18n._('You added the two whole circles. That counts the coups in the overlap twice.'),
      ),
      mistake(
        `${part - both}/${FEW}`,
        i18n._('You left out the overlap. In mathematics, “or” includes both.'),
      ),
      mistake(
        `${both}/${FEW}`,
        i18n._('That is Player and Banker. For “or”, one natural is enough.'),
      ),
    ]),
    hint: i18n._(
      'Count every dot that is inside a circle, each dot once. Then divide by {few}.',
      sizes,
    ),
    working: [
      {
        says: i18n._('Add the three parts inside the circles.'),
        formula: `{${table.firstOnly} + ${both} + ${table.secondOnly}}/${FEW} = ${part}/${FEW}`,
      },
    ],
  };
}

const WORDS: readonly { name: string; regions: readonly Region[]; means: string }[] = [
  { name: i18n._('And'), regions: ['both'], means: i18n._('“Player and Banker” is the overlap') },
  {
    name: i18n._('Or'),
    regions: EITHER,
    means: i18n._('“Player or Banker” is everything inside the circles'),
  },
  {
    name: i18n._('Not'),
    regions: ['secondOnly', 'neither'],
    means: i18n._('“Not Player” is everything outside Player’s circle'),
  },
];

const chanceOfBoth = (): Task => ({
  id: 'multiply',
  ask: i18n._(
    'Each hand has a natural with a probability of about {chance}. If they are independent, what is the probability that both do?',
    { chance: decimal(NATURAL, 2) },
  ),
  ...aNumber(A_CHANCE, NATURAL * NATURAL, [
    mistake(
      2 * NATURAL,
      i18n._('You added. But two naturals are rarer than one, so the answer must be smaller.'),
    ),
    mistake(
      NATURAL,
      i18n._(
        'That is the probability for one hand. Only some of those coups give the other hand a natural too.',
      ),
    ),
    mistake(
      NATURAL / 2,
      i18n._(
        'That would be so if the other hand had a natural half of the time. How often does it have one?',
      ),
    ),
    mistake(
      10 * NATURAL * NATURAL,
      i18n._('Check the decimal point. The answer must be smaller than {chance}.', {
        chance: decimal(NATURAL, 2),
      }),
    ),
  ]),
  hint: i18n._(
    'Player has a natural in {share} of coups. Banker has one in {share} of those. “Of” means multiply.',
    { share: percent(NATURAL, 0) },
  ),
  working: [
    {
      says: i18n._('For independent events, multiply.'),
      formula: `${decimal(NATURAL, 2)} × ${decimal(NATURAL, 2)} = ${decimal(NATURAL * NATURAL, 4)}`,
    },
  ],
});

const LATE = { bus: 0.3, train: 0.2 };
const BOTH_LATE = LATE.bus * LATE.train;
const ANY_LATE = LATE.bus + LATE.train - BOTH_LATE;
const late = {
  bus: decimal(LATE.bus, 1),
  train: decimal(LATE.train, 1),
  both: decimal(BOTH_LATE, 2),
};

function journeyVenn({ solved }: Seen<Dealt>): Figure {
  const chances = {
    firstOnly: LATE.bus - BOTH_LATE,
    both: BOTH_LATE,
    secondOnly: LATE.train - BOTH_LATE,
    neither: 1 - ANY_LATE,
  };
  return {
    ...vennOf((region) => (solved ? decimal(chances[region], 2) : '')),
    first: i18n._('The bus is late'),
    second: i18n._('The train is late'),
    title: i18n._('Your journey'),
    note: i18n._('The four parts add up to 1.'),
    lit: solved ? EITHER : [],
  };
}

const journey = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Your bus is late with a probability of {bus}. Your friend’s train is late with a probability of {train}. The two are independent.',
    late,
  ),
  ask: i18n._('What is the probability that at least one of them is late?'),
  ...aNumber(A_CHANCE, ANY_LATE, [
    mistake(
      LATE.bus + LATE.train,
      i18n._('On some days both are late. You counted those days twice.'),
    ),
    mistake(BOTH_LATE, i18n._('That is the probability that both are late. One is enough.')),
    mistake(
      ANY_LATE - BOTH_LATE,
      i18n._('You left out the overlap. In mathematics, “or” includes both.'),
    ),
    mistake(1 - ANY_LATE, i18n._('That is the probability that neither is late.')),
  ]),
  hint: i18n._(
    'First multiply, to find the overlap. Then add the two circles, and take the overlap away once.',
  ),
  working: [
    {
      says: i18n._('For independent events, multiply.'),
      formula: `${late.bus} × ${late.train} = ${late.both}`,
    },
    {
      says: i18n._('Add the circles, and take the overlap away once.'),
      formula: `${late.bus} + ${late.train} − ${late.both} = ${decimal(ANY_LATE, 2)}`,
    },
  ],
});

function explain({ result }: Seen<Dealt>): Point[] {
  const [each, both, any] = [EXACT.each, EXACT.both, EXACT.either].map((chance) =>
    percent(chance, 1),
  );
  return [
    {
      says: i18n._(
        'The overlap is part of both circles. If you add the circles, you count it twice.',
      ),
      picture: sharesOf(result, ['both']),
    },
    {
      says: i18n._(
        'So take it away once. This is the <dfn>addition rule</dfn>. The sign ∪ means “or”, and ∩ means “and”.',
      ),
      formula: `P(A ∪ B) = P(A) + P(B) − P(A ∩ B) ≈ ${any}`,
      picture: sharesOf(result, EITHER),
    },
    {
      says: i18n._(
        'Everything else is “neither”. To find the probability that something does not happen, take its probability away from 1.',
      ),
      formula: `1 − ${decimal(EXACT.either, 3)} = ${decimal(1 - EXACT.either, 3)}`,
      picture: sharesOf(result, ['neither']),
    },
    {
      says: i18n._(
        'To check independence, multiply. Each hand has {each}, which would give both {product}. The exact value is {both}. So they are very nearly independent, but not quite: the hands come from one shoe.',
        {
          each,
          product: percent(EXACT.each * EXACT.each, 3),
          both: percent(EXACT.both, 3),
        },
      ),
      formula: `P(A ∩ B) ≈ P(A) × P(B) ≈ ${both}`,
      picture: sharesOf(result, ['both']),
    },
  ];
}

export const lesson = defineLesson<Dealt, Found>({
  id: 'either-or',
  title: i18n._('Does either hand have a natural?'),
  topic: i18n._('Venn diagrams and the addition rule'),
  minutes: 30,
  coups: COUPS,
  run,
  find: ({ result }) => ({ either: eitherIn(result.all) }),
  steps: [
    {
      heading: i18n._('Naturals'),
      text: [
        i18n._(
          'In each <dfn-coup>coup</dfn-coup>, two hands get two cards each. A <dfn-total>total</dfn-total> of 8 or 9 is called a <dfn-natural>natural</dfn-natural>.',
        ),
        i18n._('Player has a natural in about {each} coups out of {few}. So does Banker.', sizes),
      ],
      picture: () => ({
        kind: 'hands',
        title: i18n._('Player has a natural, and Banker does not'),
        note: i18n._('Only the first two cards of each hand count.'),
        coup: {
          player: [cardOf('5', 'D'), cardOf('3', 'C')],
          banker: [cardOf('Q', 'H'), cardOf('6', 'S')],
        },
      }),
      predict: [either],
    },
    {
      heading: i18n._('Sort the coups'),
      text: [
        i18n._(
          'A <dfn>Venn diagram</dfn> has a circle for each <dfn-event>event</dfn-event>. Deal a coup, and see where it belongs.',
        ),
      ],
      picture: dotsOf,
      deal,
      until: FEW,
    },
    {
      heading: i18n._('Count each part'),
      text: [
        i18n._(
          'The diagram has four parts, and every coup is in exactly one of them. The box in the corner is for the coups outside both circles.',
        ),
      ],
      task: fillVenn,
    },
    {
      heading: i18n._('One or the other'),
      text: [
        i18n._('In mathematics, “Player or Banker” means at least one of them. It may be both.'),
      ],
      picture: ({ result, solved }) => countsOf(result, solved ? EITHER : []),
      task: chanceOfEither,
    },
    {
      heading: i18n._('And, or, not'),
      text: [
        i18n._('Each of these small words picks out some parts of the diagram. Try all three.'),
      ],
      picture: ({ result, dial }) => countsOf(result, WORDS[dial].regions),
      dial: {
        id: 'word',
        label: i18n._('Word'),
        values: [...WORDS.keys()],
        initial: 0,
        inWords: (word) => WORDS[word].name,
      },
      says: ({ result, dial }) => {
        const { regions, means } = WORDS[dial];
        const part = result.coups.filter((coup) => regions.includes(regionOf(coup))).length;
        return i18n._('{label}: {text}', { label: means, text: outOf(part, FEW, 0) });
      },
    },
    {
      heading: i18n._('How large is the overlap?'),
      text: [
        i18n._(
          'Two events are <dfn-independent>independent</dfn-independent> if one tells you nothing about the other. Work out what that would give, and then test it with many coups.',
        ),
      ],
      picture: ({ result, dealt }) =>
        dealt === COUPS ? sharesOf(result, ['both']) : countsOf(result, ['both']),
      task: chanceOfBoth,
      deal,
      says: ({ result }) =>
        i18n._('Multiplying gives {product}. Both hands had a natural in {share} of your coups.', {
          product: percent(NATURAL * NATURAL, 1),
          share: percent(result.all.both / COUPS, 1),
        }),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => sharesOf(result, []),
      compare: [either],
      write: {
        id: 'adding',
        kind: 'text',
        ask: i18n._(
          'A friend says: “{each} + {each} = {twice}, so {twice} coups in {few} have a natural.” What would you tell them?',
          sizes,
        ),
        model: i18n._(
          'That is too many. A coup where both hands have a natural is in both groups of {each}, so it was counted twice. Take those coups away once.',
          sizes,
        ),
      },
    },
    { heading: i18n._('Do not count the overlap twice'), text: [], explain },
    { heading: i18n._('A bus and a train'), text: [], picture: journeyVenn, task: journey },
  ],
  takeaway: i18n._('For “A or B”, add the two probabilities, and then take away “A and B”.'),
  further: {
    view: 'odds',
    settings: { tab: 'tree', first: 'player-natural', second: 'banker-natural' },
  },
  paper: {
    deck: [
      i18n._('Shuffle one deck. Deal two cards to Player, and two to Banker.'),
      i18n._(
        'Work out both totals. A total of 8 or 9 is a natural. Put a dot in the right part of the diagram.',
      ),
      i18n._('Use up the deck, shuffle, and go on until you have 50 dots.'),
    ],
    blanks: [
      {
        caption: i18n._('One dot is one coup. A coup with no natural goes outside both circles.'),
        blank: vennOf(() => ''),
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Fill in a Venn diagram, and read “and”, “or” and “not” from it.'),
      i18n._('Use the addition rule, and say why the overlap is taken away.'),
      i18n._('Check independence by multiplying.'),
    ],
    standards: [
      cite(
        'Common Core HSS-CP.A.1, HSS-CP.B.7; GCSE P6',
        i18n._('Students sort coups into a Venn diagram, and use the addition rule.'),
      ),
      cite(
        'Common Core HSS-CP.A.2; GCSE P8',
        i18n._(
          'Students multiply two probabilities, and compare the product with the share of both.',
        ),
      ),
    ],
    misconception: i18n._(
      'That the probability of “A or B” is always the sum of the two probabilities.',
    ),
    tips: [
      i18n._(
        'Ask for a show of hands: who has a brother, who has a sister, and who has either? The first two numbers usually add up to more than the third.',
      ),
      i18n._(
        'A seat may have no coup in the overlap of its first {few}. Ask whether that makes two naturals impossible. Events that cannot both happen are called mutually exclusive.',
        sizes,
      ),
    ],
    exact: () => [
      [PLAYER, percent(EXACT.each)],
      [i18n._('Both hands have a natural'), percent(EXACT.both, 3)],
      [i18n._('Both, if they were independent'), percent(EXACT.each * EXACT.each, 3)],
      [i18n._('At least one hand has a natural'), percent(EXACT.either)],
    ],
    key: ({ coups, all }) => [
      keyShare(
        'Both in the first 100',
        i18n._('Both, in the first {few}', sizes),
        sorted(coups).both,
        FEW,
        0,
      ),
      keyShare(
        'Either in the first 100',
        i18n._('At least one, in the first {few}', sizes),
        eitherIn(sorted(coups)),
        FEW,
        0,
      ),
      keyShare('Either', i18n._('At least one hand has a natural'), eitherIn(all), COUPS),
    ],
  },
});
