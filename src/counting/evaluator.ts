// The wrapper of assembly/polynomials.ts.

import { VALUES } from '../exact/multisets.ts';
import {
  type Evaluate,
  type Part,
  plainEvaluator,
  type Polynomials,
} from '../exact/polynomials.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Constant, Kernel, type KernelExports } from '../simulation/kernel.ts';

interface PolynomialExports extends KernelExports {
  LOW_TREE: Constant;
  HIGH_TREE: Constant;
  TERMS: Constant;
  LEFT: Constant;
  SUMS: Constant;
  sumTerms(): void;
}

/** One call sums so many polynomials in so many shoes. */
const POLYNOMIALS = 2;
const SHOES = 8;

function treeOf({ starts, parent, added }: Part): Int32Array {
  return Int32Array.of(
    ...starts,
    ...Array.from(parent, (from, node) => from | (added[node] << 16)),
  );
}

function kernelEvaluator(kernel: Kernel, { low, high, terms }: Polynomials): Evaluate {
  const exports = kernel.exports as PolynomialExports;
  const { buffer } = exports.memory;
  const left = new Float64Array(buffer, exports.LEFT.value, VALUES * SHOES);
  const sums = new Float64Array(buffer, exports.SUMS.value, POLYNOMIALS * SHOES);
  // The trees are the same for every drawing table and bet.
  new Int32Array(buffer, exports.LOW_TREE.value).set(treeOf(low));
  new Int32Array(buffer, exports.HIGH_TREE.value).set(treeOf(high));
  const passes: Float64Array[] = [];
  terms.forEach((coefficients, index) => {
    const lane = index % POLYNOMIALS;
    if (lane === 0) passes.push(new Float64Array(POLYNOMIALS * coefficients.length));
    const pass = passes[passes.length - 1];
    coefficients.forEach((each, term) => (pass[POLYNOMIALS * term + lane] = each));
  });

  return (shoes) => {
    const results = terms.map(() => new Float64Array(shoes.length));
    passes.forEach((pass, index) => {
      new Float64Array(buffer, exports.TERMS.value).set(pass);
      const wanted = results.slice(POLYNOMIALS * index, POLYNOMIALS * (index + 1));
      for (let first = 0; first < shoes.length; first += SHOES) {
        const some = Math.min(SHOES, shoes.length - first);
        for (let shoe = 0; shoe < some; shoe++) {
          const counts = shoes[first + shoe];
          for (let value = 0; value < VALUES; value++) left[SHOES * value + shoe] = counts[value];
        }
        exports.sumTerms();
        wanted.forEach((result, lane) => {
          for (let shoe = 0; shoe < some; shoe++) result[first + shoe] = sums[SHOES * lane + shoe];
        });
      }
    });
    return results;
  };
}

export function evaluatorOf(engine: Engine | undefined, polynomials: Polynomials): Evaluate {
  return engine instanceof Kernel
    ? kernelEvaluator(engine, polynomials)
    : plainEvaluator(polynomials);
}
