// Stands in for i18n.ts in the site's workers, which return codes and so need no message library.

export const i18n = { _: (message: string): string => message };

export { inEnglish } from './speech.ts';
