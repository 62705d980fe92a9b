// Machines speed up and slow down from one second to the next. So rivals are timed in alternating
// rounds, and a ratio is the median of each round's own ratio.

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * Times rivals turn and turn about, after one round to warm up. Each is a function that does some
 * work and returns how many units that was. Rates are in units a second.
 */
export async function race(rivals, rounds = 7) {
  const rates = Object.fromEntries(Object.keys(rivals).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, work] of Object.entries(rivals)) {
      const start = performance.now();
      const units = await work();
      if (round >= 0) rates[name].push((1000 * units) / (performance.now() - start));
    }
  }
  return {
    rate: (name) => median(rates[name]),
    ratio: (name, other) => median(rates[name].map((rate, round) => rate / rates[other][round])),
  };
}

/** One line of results. `target` is `{ least }` or `{ most }`, where there is one. */
export function line(what, value, unit, { least = -Infinity, most = Infinity } = {}) {
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  const bound = least > -Infinity ? `at least ${least}` : `at most ${most}`;
  const verdict = value >= least && value <= most ? 'met' : 'MISSED';
  const target = least > -Infinity || most < Infinity ? `target ${bound}: ${verdict}` : '';
  return `  ${what.padEnd(60)}${figure.padEnd(22)}${target}`.trimEnd();
}
