// Each problem's answer, worked out again from nothing but what the student reads. Nothing here
// comes from src/. `n` has the numbers of the story and the question in order, with 30% as 0.3, and
// `rows` the numbers of the table that is shown, its head first.

const sum = (values) => values.reduce((a, b) => a + b, 0);
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const pairsOf = (down, across) => down.flatMap((a) => across.map((b) => [a, b]));
const shareOf = (cases, test) => cases.filter(test).length / cases.length;
const DICE = pairsOf(upTo(6), upTo(6));

/** The chance of each number of successes, by Pascal's triangle. */
const pascals = new Map();
function pascal(trials, p) {
  let row = pascals.get(`${trials} ${p}`);
  if (row) return row;
  row = [1];
  for (let trial = 0; trial < trials; trial++)
    row = [...row, 0].map((chance, at) => chance * (1 - p) + (row[at - 1] ?? 0) * p);
  pascals.set(`${trials} ${p}`, row);
  return row;
}
const atLeast = (trials, p, least) => sum(pascal(trials, p).slice(least));
const momentOf = (trials, p, value = (k) => k) =>
  sum(pascal(trials, p).map((chance, k) => chance * value(k)));
const errorOf = (size, p) => Math.sqrt(momentOf(size, p, (k) => (k / size - p) ** 2));
const critical = (trials, p) => upTo(trials).find((k) => atLeast(trials, p, k) < 0.05);
const weighted = (values, weights) =>
  sum(values.map((value, at) => value * weights[at])) / sum(weights);
const evidenceIf = (rare) => (rare ? 'evidence' : 'unclear');
const toThree = (value) => Math.round(1000 * value) / 1000;

/** A crowd of 10,000, counted into the four ends of a tree. */
function crowd([p, ifSo, ifNot]) {
  const firsts = 10_000 * p;
  const others = 10_000 - firsts;
  return { yesYes: firsts * ifSo, yesNo: firsts - firsts * ifSo, noYes: others * ifNot };
}
const backwards = (chances) =>
  crowd(chances).yesYes / (crowd(chances).yesYes + crowd(chances).noYes);

/** Every way to take two different balls. */
function twoBalls(red, blue) {
  const balls = upTo(red + blue);
  return pairsOf(balls, balls)
    .filter(([a, b]) => a !== b)
    .map((pair) => pair.map((ball) => (ball <= red ? 'R' : 'B')).join(''));
}
const secondBall = ([red, blue], path) =>
  shareOf(
    twoBalls(red, blue).filter(([first]) => first === path[0]),
    (each) => each === path,
  );

/** Each bet loses 2q − 1 of itself on average, and is made only if all before it lost. */
const doublingGain = (q, bets) =>
  sum(upTo(bets - 1, 0).map((lost) => q ** lost * 2 ** lost * (1 - 2 * q)));

/** By the short formula, which has no differences. */
const chiSquare = (counts) =>
  (counts.length * sum(counts.map((count) => count ** 2))) / sum(counts) - sum(counts);

/** By Simpson's rule. */
function normalAbove(z) {
  const steps = 400;
  const height = (step) => Math.exp(-(((z * step) / steps) ** 2) / 2) / Math.sqrt(2 * Math.PI);
  const weightOf = (step) => (step % steps === 0 ? 1 : step % 2 ? 4 : 2);
  return 0.5 - (z / steps / 3) * sum(upTo(steps, 0).map((step) => weightOf(step) * height(step)));
}

const marginOf = ([size, yes]) => 1.96 * errorOf(size, yes / size);
/** For a question whose answer is the same with any numbers: the option that has these words. */
const saying =
  (words) =>
  ({ options }) =>
    Object.keys(options)
      .filter((key) => words.test(options[key]))
      .join();

export const ORACLES = {
  totals: {
    bag: ({ n: [red, blue, green] }) => red / (red + blue + green),
    grid: ({ n: [, rows, , columns, total] }) =>
      pairsOf(upTo(rows), upTo(columns))
        .flatMap(([a, b], cell) => (a + b === total ? cell : []))
        .join(),
    sum: ({ n: [, rows, , columns, least] }) =>
      shareOf(pairsOf(upTo(rows), upTo(columns)), ([a, b]) => a + b >= least),
    dice: ({ n: [low, high] }) =>
      ['high', 'same', 'low'][1 + Math.sign(Math.abs(high - 7) - Math.abs(low - 7))],
    game: ({ n }) => shareOf(pairsOf(n.slice(0, 4), n.slice(4, 8)), ([a, b]) => a > b),
  },
  'evens-out': {
    cap: ({ n: [drops, up] }) => up / drops,
    expect: ({ n: [parts, red, spins] }) => momentOf(spins, red / parts),
    pool: ({ rows: [, drops, ups] }) =>
      weighted(
        ups.map((up, at) => up / drops[at]),
        drops,
      ),
    gap: ({ rows: [tosses, heads] }) => [
      ...heads.map((many, at) => many - tosses[at] / 2),
      ...heads.map((many, at) => many / tosses[at]),
    ],
    lead: ({ n: [heads, first, more] }) =>
      momentOf(more, 0.5, (k) => (100 * (heads + k)) / (first + more)),
  },
  fake: {
    count: ({ text }) => /[HT](\s[HT])+/.exec(text)[0].match(/([HT])(\s\1)*/g).length,
    order: saying(/equally/),
    run: ({ n: [tosses] }) => pascal(tosses, 0.5)[0] + pascal(tosses, 0.5)[tosses],
    table: ({ n: [lists, , least], rows: [lengths, counts] }) => {
      if (sum(counts) !== lists) return NaN;
      return sum(counts.filter((_, at) => lengths[at] >= least)) / lists;
    },
    verdict: ({ n: [tosses, streaks, lists, asMany] }) => {
      const isPlausible = Math.abs(asMany / lists - atLeast(tosses - 1, 0.5, streaks - 1)) < 0.002;
      return isPlausible && evidenceIf(20 * asMany < lists);
    },
  },
  due: {
    next: ({ n: [parts, red] }) => red / parts,
    both: ({ n: [p, q] }) => crowd([p, q, q]).yesYes / 10_000,
    row: ({ n: [p, shots] }) => atLeast(shots, p, shots),
    after: ({ rows: [, , [scored, missed]] }) => scored / (scored + missed),
    free: ({ rows: [, [a, b], [c, d]] }) => (a * d === b * c ? 'yes' : 'no'),
  },
  'either-or': {
    not: ({ n: [p] }) => 1 - p,
    venn: ({ n: [all, a, b, both] }) => [a - both, both, b - both, all - a - b + both],
    or: ({ n: [all], regions }) =>
      sum(Object.values(regions)) === all ? 1 - regions.neither / all : NaN,
    check: ({ n: [a, b, both] }) => (Math.abs(both / a - b) < 1e-9 ? 'yes' : 'no'),
    rule: ({ n: [a, b, neither] }) => a - (1 - b - neither),
    least: ({ n: [p, q] }) => p + q - p * q,
  },
  'why-banker': {
    path: ({ n }) => crowd(n).yesNo / 10_000,
    tree: ({ n }) => [
      crowd(n).yesYes / 10_000,
      1 - n[1],
      1 - n[0],
      crowd(n).noYes / 10_000,
      1 - n[2],
    ],
    paths: ({ n }) => (crowd(n).yesYes + crowd(n).noYes) / 10_000,
    given: ({ rows: [, [a], [c]] }) => a / (a + c),
    back: ({ n }) => backwards(n),
  },
  'how-many-cards': {
    gap: ({ rows: [, known] }) => 1 - sum(known),
    table: ({ rows: [, ...rows] }) => {
      const chances = rows.slice(0, 4).map(([chance]) => chance);
      return [...chances.map((chance, at) => chance * (at + 1)), weighted(upTo(4), chances)];
    },
    // The mean of a count is the sum of its upper tails.
    mean: ({ rows: [, chances] }) => sum(chances.map((_, at) => sum(chances.slice(at)))),
    sense: saying(/mean of many/),
    total: ({ n: [, many], rows: [values, counts] }) => many * weighted(values, counts),
  },
  'win-and-lose': {
    gain: ({ rows: [gains, chances] }) => weighted(gains, chances),
    ticket: ({ n: [cost, parts, prize] }) =>
      sum(upTo(parts).map((part) => (part === 1 ? prize : 0) - cost)) / parts,
    better: ({ n: [win, p, loss, prize, q, lose] }) =>
      win * p - loss * (1 - p) > prize * q - lose * (1 - q) ? 'a' : 'b',
    fair: ({ n: [balls, red, loss] }) =>
      upTo(100).find((prize) => prize * red === loss * (balls - red)),
    stall: ({ n: [cost, large, small, plays] }) =>
      (plays * sum(DICE.map(([a, b]) => (a !== b ? 0 : a === 6 ? large : small) - cost))) / 36,
  },
  doubling: {
    lost: ({ n: [first, bets] }) => first * (2 ** bets - 1),
    streak: ({ n: [q, bets] }) => atLeast(bets, q, bets),
    often: ({ n: [p, plays] }) => atLeast(plays, p, 1),
    limit: ({ n: [, q], options }) => {
      const gainOf = (key) => doublingGain(q, Number(/\d+/.exec(options[key])));
      return gainOf('fewer') > gainOf('more') ? 'fewer' : 'more';
    },
    value: ({ n: [, q, bets] }) => doublingGain(q, bets),
  },
  stranger: {
    dot: saying(/share in one sample/),
    size: ({ n: [small, large, least] }) =>
      atLeast(small, 0.5, Math.round(least * small)) >
        1.5 * atLeast(large, 0.5, Math.round(least * large)) && 'small',
    one: ({ n: [p, size] }) => pascal(size, p)[1],
    error: ({ n: [p, size] }) => errorOf(size, p),
    far: ({ n: [p, size, found] }) =>
      found <= size ? (found - size * p) / (size * errorOf(size, p)) : NaN,
  },
  'ninety-five': {
    miss: ({ n: [polls, level] }) => polls - momentOf(polls, level),
    margin: ({ n }) => marginOf(n),
    sense: saying(/intervals made in this way/),
    size: ({ n: [size, , times] }) => 0.25 / (errorOf(size, 0.5) / times) ** 2,
    ends: ({ n }) => [n[1] / n[0] - marginOf(n), n[1] / n[0] + marginOf(n)],
    claim: ({ n }) => evidenceIf(n[1] / n[0] - marginOf(n) > 0.5),
  },
  'own-test': {
    state: (seen) =>
      saying(new RegExp(`H₀: p\\s=\\s${seen.n[0]}; H₁: p\\s>\\s${seen.n[0]}$`))(seen),
    tail: ({ n: [p, trials, found], rows }) => {
      const hasItsRow = rows.some(
        ([atMost]) => Math.abs(1 - atMost - atLeast(trials, p, found)) < 0.00051,
      );
      return hasItsRow ? toThree(atLeast(trials, p, found)) : NaN;
    },
    region: ({ n: [p, trials] }) => critical(trials, p),
    decide: ({ n: [p, trials, found, told] }) =>
      told === toThree(atLeast(trials, p, found)) && evidenceIf(found >= critical(trials, p)),
    exact: ({ n: [p, trials, found] }) => atLeast(trials, p, found),
  },
  fit: {
    expect: ({ n: [a, b, c, plants] }) =>
      [a, b, c].map((part) => momentOf(plants, part / (a + b + c))),
    term: ({ n: [spins], rows: [, [red]] }) => (3 * red - spins) ** 2 / (3 * spins),
    sum: ({ n: [spins], rows: [, counts] }) => (sum(counts) === spins ? chiSquare(counts) : NaN),
    // With two degrees of freedom, the tail is an exponential.
    sense: (seen) =>
      Math.abs(seen.n[1] - Math.exp(-chiSquare(seen.rows[1]) / 2)) <= 0.005 &&
      saying(/A fair spinner gives/)(seen),
    test: ({ rows: [, counts] }) => evidenceIf(Math.exp(-chiSquare(counts) / 2) < 0.05),
  },
  peeking: {
    alarms: ({ n: [tests, level] }) => momentOf(tests, level),
    many: ({ n: [tests, level] }) => atLeast(tests, level, 1),
    looks: ({ n: [studies], rows: [, alarms] }) => sum(alarms) / studies,
    stop: ({ n: [parts, red] }) => {
      const walk = (lead, left) =>
        lead > 0
          ? 1
          : left === 0
            ? 0
            : (red * walk(lead + 1, left - 1) + (parts - red) * walk(lead - 1, left - 1)) / parts;
      return walk(0, 3);
    },
    share: ({ n: [tests, level, , p] }) => evidenceIf(p * tests < level),
  },
  mystery: {
    errors: ({ text }) => {
      const works = /really works/.test(text);
      return works === /finds significant/.test(text) ? 'right' : works ? 'miss' : 'alarm';
    },
    missed: ({ n: [studies, , power] }) => studies - momentOf(studies, power),
    coin: ({ n: [tosses, p] }) =>
      atLeast(tosses, 0.5, tosses) < 0.05 ? atLeast(tosses, p, tosses) : NaN,
    more: (seen) => {
      const [p, , tosses] = seen.n;
      const powerWith = (many) => atLeast(many, p, critical(many, 0.5));
      return (
        powerWith(tosses) < 0.6 &&
        powerWith(4 * tosses) > powerWith(tosses) &&
        saying(/Toss the coin/)(seen)
      );
    },
    power: ({ n: [usual, trials, , truth] }) =>
      toThree(atLeast(trials, truth, critical(trials, usual))),
  },
  sure: {
    read: ({ n }) => backwards(n),
    cases: ({ n: [p, ifSo, ifNot, all] }) =>
      [p * ifSo, p * (1 - ifSo), (1 - p) * ifNot, (1 - p) * (1 - ifNot)].map(
        (share) => all * share,
      ),
    bags: ({ n: [, a, b] }) => a / (a + b),
    ratio: ({ n: [others, times] }) => backwards([1 / (others + 1), 0.01 * times, 0.01]),
    bayes: ({ n }) => backwards(n),
  },
  bell: {
    sd: ({ rows: [values, chances] }) =>
      Math.sqrt(
        weighted(
          values.map((value) => value ** 2),
          chances,
        ) -
          weighted(values, chances) ** 2,
      ),
    two: ({ n: [, a, , b] }) =>
      Math.sqrt(sum(pairsOf([-a, a], [-b, b]).map(([x, y]) => (x + y) ** 2)) / 4),
    many: ({ n: [low, high, , turns] }) => (high - low) * turns * errorOf(turns, 0.5),
    range: ({ n: [tosses] }) => [-2, 2].map((z) => tosses * (0.5 + z * errorOf(tosses, 0.5))),
    load: ({ n: [boxes, mean, sd, limit] }) =>
      Number(normalAbove((limit / boxes - mean) / (sd / Math.sqrt(boxes))).toFixed(4)),
  },
  'cards-remember': {
    next: ({ n }) => secondBall(n, 'RR'),
    tree: ({ n }) => ['RR', 'RB', 'BR', 'BB'].map((path) => secondBall(n, path)),
    both: ({ n: [red, blue] }) => shareOf(twoBalls(red, blue), (path) => path === 'RR'),
    small: saying(/strong evidence of a small/),
    mixed: ({ n: [red, blue] }) => shareOf(twoBalls(red, blue), ([a, b]) => a !== b),
  },
};
