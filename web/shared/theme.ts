import { loadStored, saveStored, type StoredFormat } from './storage.ts';

export const THEMES = {
  auto: 'Auto',
  light: 'Light',
  dark: 'Dark',
  projector: 'Projector',
} as const;
export type ThemeChoice = keyof typeof THEMES;

/** Sent on `window` when the design tokens have changed, so that canvases can redraw. */
export const THEME_EVENT = 'themechange';

const stored: StoredFormat<ThemeChoice> = {
  name: 'theme',
  label: 'the theme',
  version: 1,
  read: (data) => (Object.keys(THEMES) as ThemeChoice[]).find((theme) => theme === data),
};

/** Keeps the page in the chosen theme, following the system's while the choice is `auto`. */
export class Theme {
  choice: ThemeChoice = loadStored(stored).value ?? 'auto';
  private readonly systemDark = matchMedia('(prefers-color-scheme: dark)');

  constructor() {
    this.systemDark.addEventListener('change', () => this.apply());
    this.apply();
  }

  choose(choice: ThemeChoice): void {
    this.choice = choice;
    saveStored(stored, choice);
    this.apply();
  }

  private apply(): void {
    const system = this.systemDark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = this.choice === 'auto' ? system : this.choice;
    dispatchEvent(new Event(THEME_EVENT));
  }
}
