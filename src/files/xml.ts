// XML as a stream of elements, so that a large sheet is never held as a tree or as one text.

import { decode, Parser } from 'saxen';
import { damaged, requireAtMost } from './flaws.ts';
import { encodingOf } from './text.ts';

export type Attributes = Partial<Record<string, string>>;
/** Tags come without their prefixes. Attributes are slow to parse, so they come on demand. */
export type Open = (tag: string, attributes: () => Attributes) => void;
/** `text` is what came since the last tag opened, `done` the share read. Returning true stops. */
export type Close = (tag: string, text: string, done: number) => boolean | void;

const FIRST_CHUNK = 2 ** 14;
const BYTE_ORDER_MARK = 4;

function withoutPrefix(name: string): string {
  return name.length > 3 || name[1] === ':' ? name.slice(name.indexOf(':') + 1) : name;
}

/** The text of a `wholeText` element includes that of the elements inside it. */
export function stream(
  xml: Uint8Array,
  open: Open,
  close: Close = () => false,
  { wholeText = '' } = {},
): void {
  const decoder = new TextDecoder(encodingOf(xml.subarray(0, BYTE_ORDER_MARK)));
  let at = 0;
  let depth = 0;
  let text = '';
  let stopped = false;
  /** A guide to a word's pronunciation is no part of the cell. */
  let inGuide = false;
  const parser = new Parser()
    .on('error', damaged)
    .on('text', (piece) => {
      if (!inGuide) text += decode(piece);
    })
    .on('cdata', (piece) => (text += piece))
    .on('openTag', (name, attributes) => {
      depth++;
      requireAtMost('nesting', depth);
      inGuide ||= name.endsWith('rPh');
      const tag = withoutPrefix(name);
      if (!wholeText || tag === wholeText) text = '';
      else if (/^(s|tab|line-break)$/.test(tag)) text += ' ';
      open(tag, attributes);
    })
    .on('closeTag', (name) => {
      depth--;
      inGuide &&= withoutPrefix(name) !== 'rPh';
      stopped ||= close(withoutPrefix(name), text, at / xml.length) === true;
    });
  // The parser goes over an unfinished piece again with each chunk, so the chunks grow.
  for (let size = FIRST_CHUNK; at < xml.length && !stopped; at += size, size += size >> 2) {
    parser.write(decoder.decode(xml.subarray(at, at + size), { stream: true }));
  }
  if (!stopped) parser.end();
}

/** The attributes of every element with one name, inside the last `parent` that opened. */
export function listed(xml: Uint8Array | undefined, name: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  const open: Open = (tag, attributes) => {
    if (tag === parent) found.length = 0;
    if (tag !== name) return;
    const pairs = Object.entries(attributes()).map(([key, value = '']) => [
      key.replace(/.*:/, ''),
      decode(value),
    ]);
    found.push(Object.fromEntries(pairs) as Attributes);
    requireAtMost('styles', found.length);
  };
  if (xml) stream(xml, open);
  return found;
}
