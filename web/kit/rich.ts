import './term.ts';
import { html, type TemplateResult } from 'lit';

type Piece = string | TemplateResult;

/** A function wraps what lies between `<a>` and `</a>`. Anything else stands in for `<name/>`. */
export type Tags = Readonly<Record<string, Piece | ((inside: Piece[]) => TemplateResult)>>;

const USUAL: Tags = {
  b: (inside) => html`<b>${inside}</b>`,
  i: (inside) => html`<i>${inside}</i>`,
  code: (inside) => html`<code>${inside}</code>`,
};

function tagOf(name: string, tags: Tags): Tags[string] | undefined {
  if (!name.startsWith('dfn-'))
    return [tags, USUAL].find((all) => Object.hasOwn(all, name))?.[name];
  return (inside) => html`<lab-term name=${name.slice(4)} .words=${inside}></lab-term>`;
}

/**
 * A message with markup. `<b>`, `<i>`, `<code>` and `<dfn-coup>` (any term of the glossary) are
 * always known. Hand in a user's text as a `<name/>`, and not as a value, so that it stays text.
 */
export function rich(message: string, tags: Tags = {}): TemplateResult {
  const open: Piece[][] = [[]];
  message.split(/(<\/?[\w-]+\/?>)/).forEach((part, index) => {
    const tag = index % 2 ? tagOf(part.replace(/[</>]/g, ''), tags) : undefined;
    const closes = part.startsWith('</');
    if (typeof tag === 'function' && !closes) return void open.unshift([]);
    const inside = typeof tag === 'function' && open.length > 1 ? open.shift() : undefined;
    open[0].push(typeof tag === 'function' ? tag(inside ?? []) : (tag ?? part));
  });
  return html`${open.reverse()}`;
}

/** The tag for a link: `rich(message, { a: link('#/odds') })`. */
export function link(href: string): (inside: Piece[]) => TemplateResult {
  return (inside) => html`<a href=${href}>${inside}</a>`;
}
