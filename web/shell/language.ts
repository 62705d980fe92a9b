// Which language the page speaks. Changing it reloads the page.

import { regionalLocale, type Speech, speak, speech } from '../../src/text/speech.ts';
import { stored, type StoredFormat } from '../kit/storage.ts';

type Load = () => Promise<Speech & { address?: string }>;

const LANGUAGE: StoredFormat<string> = {
  name: 'language',
  label: '',
  version: 1,
  preference: true,
  read: (data) => (typeof data === 'string' ? data : undefined),
};

/** A single file has one catalogue, written into the page. The hosted site has them all. */
function catalogues(): [string, Load][] {
  const written = document.getElementById('catalogue');
  if (written) {
    const own = JSON.parse(written.textContent) as Speech;
    return [[own.language, () => Promise.resolve(own)]];
  }
  if (import.meta.env.MODE === 'single') return [];
  const files = import.meta.glob<Speech>('../../locales/*.po', { import: 'default' });
  return Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.po$/g, ''), load]);
}

const LOADERS = new Map(catalogues());
export const LANGUAGES = ['en', ...LOADERS.keys()];

/** For the service worker to keep. */
export let catalogueAddress = '';
/** The language that was wanted, if its catalogue could not be fetched. */
export let missingLanguage: string | undefined;

/** The language that has this tag, or else its first part: `es-MX` gives `es`. */
export function languageFor(tag: string | null | undefined): string | undefined {
  const wanted = tag?.trim().toLowerCase();
  const named = (name?: string): string | undefined =>
    LANGUAGES.find((language) => language.toLowerCase() === name);
  return named(wanted) ?? named(wanted?.split('-')[0]);
}

export function linkedLanguage(): string | null {
  return new URLSearchParams(location.hash.replace(/^[^?]*/, '')).get('lang');
}

function translateCover(language: string): void {
  const texts = document.querySelector<HTMLMetaElement>(`meta[name="cover-${language}"]`)?.content;
  const paragraphs = document.querySelectorAll('#cover p');
  (JSON.parse(texts ?? '[]') as string[]).forEach(
    (text, at) => (paragraphs[at].textContent = text),
  );
}

/** The link's language, or the one chosen before, or a single file's own, or the browser's. */
export async function chooseLanguage(): Promise<void> {
  const linked = languageFor(linkedLanguage());
  if (linked) stored(LANGUAGE).save(linked);
  const unasked = document.getElementById('catalogue')
    ? [...LOADERS.keys()]
    : [stored(LANGUAGE).value, ...navigator.languages];
  const language = linked ?? unasked.map(languageFor).find(Boolean) ?? 'en';
  translateCover(language);
  try {
    const loaded = await LOADERS.get(language)?.();
    if (loaded) speak(loaded);
    catalogueAddress = loaded?.address ?? '';
  } catch {
    missingLanguage = language;
  }
  speak({ ...speech, locale: regionalLocale(speech.language, navigator.languages) });
  document.documentElement.lang = speech.language;
}

/** The address with another language in it. */
export function hashIn(language: string): string {
  const [path, query = ''] = location.hash.split(/\?(.*)/s);
  const others = query.split('&').filter((pair) => pair && !pair.startsWith('lang='));
  return `${path || '#/'}?${[...others, `lang=${language}`].join('&')}`;
}

/** A language's name in itself: "Español". */
export function nameOf(language: string): string {
  const name = new Intl.DisplayNames([language], { type: 'language' }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}
