/** A run is an unbroken stretch of equal items: BBPB has three, and the longest is 2. */
export interface Runs {
  runs: number;
  longest: number;
}

/** The runs of a string or an array. Leave the ties out first, if they should not break a run. */
export function runsOf<T>(sequence: ArrayLike<T>): Runs {
  let runs = 0;
  let longest = 0;
  let length = 0;
  for (let index = 0; index < sequence.length; index++) {
    if (index > 0 && sequence[index] === sequence[index - 1]) length++;
    else {
      runs++;
      length = 1;
    }
    if (length > longest) longest = length;
  }
  return { runs, longest };
}
