import type { Engine } from './engine.ts';
import { Kernel } from './kernel.ts';
import { referenceEngine } from './reference-engine.ts';

/**
 * The kernel, or else the reference engine, which gives the same numbers more slowly. That is
 * what runs without the kernel's bytes, and where WebAssembly or its SIMD is missing or forbidden.
 */
export async function loadEngine(kernel: Uint8Array<ArrayBuffer> | null): Promise<Engine> {
  return kernel ? Kernel.load(kernel).catch(() => referenceEngine) : referenceEngine;
}
