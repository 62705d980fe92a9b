const PER_TENFOLD = 24;

/** Charts ask for these at every frame, and rounding through text is slow. */
const known: number[] = [];

function checkpointAt(step: number): number {
  return (known[step] ??= Math.round(Number((10 ** (step / PER_TENFOLD)).toPrecision(3))));
}

/**
 * The numbers of coups above `after`, and up to `upTo`, at which a run keeps its tally. They are
 * evenly spaced on a logarithmic axis and include the powers of ten: under 300 in 10^12 coups.
 */
export function checkpointsBetween(after: number, upTo: number): number[] {
  const checkpoints: number[] = [];
  for (let step = Math.floor(PER_TENFOLD * Math.log10(Math.max(1, after))); ; step++) {
    const coups = checkpointAt(step);
    if (coups > upTo) return checkpoints;
    if (coups > (checkpoints.at(-1) ?? after)) checkpoints.push(coups);
  }
}
