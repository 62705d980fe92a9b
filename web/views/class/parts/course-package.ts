// Makes the package for a course page, from the single file in the teacher's language.

import type { ClassValues } from '../../../../src/classroom/class.ts';
import { COURSE_BLOCK } from '../../../../src/classroom/scorm/course.ts';
import { packageOf } from '../../../../src/classroom/scorm/manifest.ts';
import { speech } from '../../../../src/text/speech.ts';
import { download } from '../../../kit/download.ts';

/** A file cannot fetch itself, but all of it that matters is still in its head. */
function thisFile(): string {
  const head = document.head.cloneNode(true) as HTMLElement;
  head.querySelector(`#${COURSE_BLOCK}`)?.remove();
  return `<!doctype html><html lang="${speech.language}">${head.outerHTML}<body></body></html>`;
}

async function fetchedFile(): Promise<string> {
  const { language } = speech;
  const response = await fetch(
    language === 'en' ? 'baccarat-lab.html' : `baccarat-lab-${language}.html`,
  );
  const page = await response.text();
  // Some hosts answer for a missing file with the site's first page, which has no script inside it.
  if (!response.ok || !/<script type="module"[^>]*>[^<]/.test(page))
    throw new Error('The single file is missing.');
  return page;
}

/** Rejects if the single file cannot be had. */
export async function downloadPackage(values: ClassValues): Promise<void> {
  const page = import.meta.env.MODE === 'single' ? thisFile() : await fetchedFile();
  const zip = new Blob([packageOf(page, values)], { type: 'application/zip' });
  download(`baccarat ${values.code} scorm`, 'zip', zip);
}
