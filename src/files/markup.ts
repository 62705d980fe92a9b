// The words of a document or a web page. A paragraph or a row ends a line, and a cell ends in a tab.

import { decode } from 'saxen';

/** Tags are named as in HTML, Word and PowerPoint, and OpenDocument. */
const BLOCK = /^\/(p|h[1-6]?|div|li|pre|w:p|a:p|text:[ph])$/;
const ROW = /^\/(tr|w:tr|a:tr|table:table-row)$/;
const CELL = /^(t[dh]|w:tc|a:tc|table:table-cell)$/;
const BREAK = /^(br|w:br|w:cr|a:br|text:line-break)$/;
const TAB = /^(w:tab|text:tab)$/;
/** What is inside these is not shown: code, a ruler's tab stops, comments and deleted words. */
const UNSEEN = /^(head|script|style|w:tabs|w:del|w:instrtext|mc:fallback|office:annotation)$/;
const TAG = /<(\/?[\w:.-]+|[!?])[^<>]*>/g;
const CHARACTERS: Partial<Record<string, string>> = { 'text:s': ' ', 'w:nobreakhyphen': '-' };

/** In a web page, a line break in the source is a space, except inside `<pre>`. */
export function textOfMarkup(markup: string, { isWebPage = false } = {}): string {
  const pieces: string[] = [];
  let from = 0;
  let unseen = '';
  let preformatted = !isWebPage;
  /** Where the cell being read starts, among the pieces. */
  let cellStart: number | undefined;
  let inRow = false;

  function addWords(until: number): void {
    const words = markup.slice(from, until);
    if (unseen || words === '' || (inRow && cellStart === undefined && !words.trim())) return;
    const spaced = preformatted ? words : words.replace(/\s+/g, ' ');
    pieces.push(decode(spaced.replaceAll('&nbsp;', ' ')));
  }

  /** A cell's last paragraph does not end its row. */
  function endCell(): void {
    const words = pieces.splice(cellStart ?? pieces.length).join('');
    pieces.push(words.trim(), '\t');
    cellStart = undefined;
  }

  for (const match of markup.matchAll(TAG)) {
    addWords(match.index);
    from = match.index + match[0].length;
    const tag = match[1].toLowerCase();
    const isEmpty = match[0].endsWith('/>');
    if (unseen) unseen = tag === `/${unseen}` ? '' : unseen;
    else if (UNSEEN.test(tag)) unseen = isEmpty ? '' : tag;
    else if (CELL.test(tag)) {
      inRow = true;
      cellStart = pieces.length;
      if (isEmpty) endCell();
    } else if (tag[0] === '/' && CELL.test(tag.slice(1))) endCell();
    else if (ROW.test(tag)) {
      if (pieces.at(-1) === '\t') pieces.pop();
      pieces.push('\n');
      inRow = false;
    } else if (BLOCK.test(tag) || BREAK.test(tag)) pieces.push('\n');
    else if (TAB.test(tag)) pieces.push('\t');
    else if (CHARACTERS[tag]) pieces.push(CHARACTERS[tag]);
    if (isWebPage && /^\/?pre$/.test(tag)) preformatted = tag === 'pre';
  }
  addWords(markup.length);
  return pieces.join('');
}
