// A SCORM 1.2 package: the single file, with the class written into it, and a manifest.

import { strToU8, zipSync } from 'fflate';
import { fingerprintOf } from '../base32.ts';
import type { ClassValues } from '../class.ts';
import { COURSE_BLOCK, writeCourse } from './course.ts';

const PAGE = 'index.html';

/** XML has no way to write a control character. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, '')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Its ids stay the same, so that a course page keeps the students' work when a package is replaced. */
function manifestOf(code: string): string {
  const title = `<title>${escaped(`Baccarat Lab: ${code}`)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="baccarat-lab-${fingerprintOf(code)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="class">
    <organization identifier="class">
      ${title}
      <item identifier="work" identifierref="page" isvisible="true">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A block of data is outside the content policy, so the file's hashes still hold. */
export function packageOf(singleFile: string, values: ClassValues): Uint8Array<ArrayBuffer> {
  const end = singleFile.lastIndexOf('</head>');
  const block = `<script type="text/plain" id="${COURSE_BLOCK}">${writeCourse(values)}</script>`;
  return zipSync({
    'imsmanifest.xml': strToU8(manifestOf(values.code ?? '')),
    [PAGE]: strToU8(singleFile.slice(0, end) + block + singleFile.slice(end)),
  });
}
