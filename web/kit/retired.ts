import type { Setting } from '../../src/settings/setting.ts';

/** A setting that released links may name, and that no longer does anything. */
export function retired(name: string): Setting<null> {
  const words = { label: name, help: '', accepts: '' };
  const value = { initial: () => null, parse: () => null, format: () => '' };
  return { name, ...words, ...value, placeholder: 'TEXT', quiet: true, incidental: true };
}
