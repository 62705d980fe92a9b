type Vector = readonly number[];

/** What is left of a vector counts as nothing below this share of its length. */
const ROUNDING = 1e-13;

function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, each, index) => sum + each * b[index], 0);
}

function lessItsPartAlong(vector: Vector, unit: Vector): Vector {
  const part = dot(vector, unit);
  return vector.map((each, index) => each - part * unit[index]);
}

/**
 * Gram–Schmidt: as few unit vectors as make up all the given ones, starting along the first, and
 * how much of each unit goes into each vector.
 */
export function basisOf(vectors: readonly Vector[]): { units: Vector[]; parts: number[][] } {
  const units: Vector[] = [];
  for (const vector of vectors) {
    // A second pass takes out the rounding of the first.
    const rest = [...units, ...units].reduce(lessItsPartAlong, vector);
    const length = Math.hypot(...rest);
    if (length > ROUNDING * Math.hypot(...vector)) units.push(rest.map((each) => each / length));
  }
  return { units, parts: vectors.map((vector) => units.map((unit) => dot(vector, unit))) };
}
