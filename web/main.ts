import { chooseLanguage } from './shell/language.ts';

// Some text is worded as its module loads, so nothing else loads until the catalogue has.
// Top-level `await` would split the build into many more files.
void chooseLanguage()
  .then(() => import('./shell/shell.ts'))
  .then(({ Shell }) => document.body.replaceChildren(new Shell()));
