import { i18n } from '../../src/text/i18n.ts';
import { stored, type StoredFormat } from './storage.ts';

export const THEMES = {
  auto: i18n._('Auto'),
  light: i18n._('Light'),
  dark: i18n._('Dark'),
  projector: i18n._('Projector'),
} as const;
export type ThemeChoice = keyof typeof THEMES;

/** Sent on `window` when the design tokens have changed, so that canvases can redraw. */
export const THEME_EVENT = 'themechange';

const THEME: StoredFormat<ThemeChoice> = {
  name: 'theme',
  label: i18n._('the theme'),
  version: 1,
  preference: true,
  read: (data) => (Object.keys(THEMES) as ThemeChoice[]).find((theme) => theme === data),
};

/** Keeps the page in the chosen theme, following the system's while the choice is `auto`. */
export class Theme {
  choice: ThemeChoice = stored(THEME).value ?? 'auto';
  private readonly systemDark = matchMedia('(prefers-color-scheme: dark)');

  constructor() {
    this.systemDark.addEventListener('change', () => this.apply());
    // Paper is white, and a canvas does not follow the print styles by itself.
    addEventListener('beforeprint', () => this.apply('light'));
    addEventListener('afterprint', () => this.apply());
    this.apply();
  }

  choose(choice: ThemeChoice): void {
    this.choice = choice;
    stored(THEME).save(choice);
    this.apply();
  }

  private apply(choice = this.choice): void {
    const system = this.systemDark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = choice === 'auto' ? system : choice;
    dispatchEvent(new Event(THEME_EVENT));
  }
}
