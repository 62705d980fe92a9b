import { chooseLanguage } from './shell/language.ts';

// Some text is worded as its module loads, so nothing else loads until the catalogue has.
// Top-level `await` would split the build into many more files.
void chooseLanguage().then(async () => {
  const { Shell } = await import('./shell/shell.ts');
  // A package for a course page is the single file with a class written into it.
  const course =
    import.meta.env.MODE === 'single' && document.getElementById('course')?.textContent;
  const bars = course ? [(await import('./course/course-page.ts')).openCoursePage(course)] : [];
  document.body.replaceChildren(...bars, new Shell());
});
