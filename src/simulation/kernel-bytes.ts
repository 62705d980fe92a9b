import dataUrl from '../../build/kernel.wasm?url&inline';

/** The compiled kernel. It travels inside the script, so it also loads from `file://`. */
export function kernelBytes(): Uint8Array<ArrayBuffer> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
