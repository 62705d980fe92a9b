// What a translation must share with its English.

import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const TAG = /<\/?[\w-]+\/?>/g;

/** Each value with its kind and fixed forms, and the plural forms that are given for any. */
function partsOf(message) {
  const values = new Set();
  const plurals = [];
  const visit = (tokens) => {
    for (const token of Array.isArray(tokens) ? tokens.filter(Array.isArray) : []) {
      const [name, kind = 'text', options] = token;
      const forms =
        typeof options === 'object' ? Object.keys(options).filter((form) => form !== 'offset') : [];
      const fixed = forms.filter((form) => kind === 'select' || /^\d/.test(form));
      values.add([name, kind, ...fixed.sort()].join(' '));
      if (kind === 'plural') plurals.push(forms);
      for (const form of forms) visit(options[form]);
    }
  };
  visit(compileMessageOrThrow(message));
  return { values: [...values].sort().join(', '), plurals };
}

function nested(tags) {
  const open = [];
  for (const tag of tags.filter((each) => !each.endsWith('/>'))) {
    if (!tag.startsWith('</')) open.push(tag);
    else if (open.pop() !== tag.replace('/', '')) return false;
  }
  return open.length === 0;
}

const formsByLanguage = {};

/** A form that only millions take may fall back on `other`. */
function formsOf(language) {
  const select = (_, n) => new Intl.PluralRules(language).select(n);
  return (formsByLanguage[language] ??= [...new Set(Array.from({ length: 200 }, select))]);
}

export function translationFaults(language, english, text) {
  if (!text.trim()) return ['it is not translated'];
  let ours;
  try {
    ours = partsOf(text);
  } catch (error) {
    return [`it does not parse (${error.message.split('\n')[0]})`];
  }
  const theirs = partsOf(english);
  const tagsOf = (message) => [...new Set(message.match(TAG))].sort().join('');
  const lacking = formsOf(language).filter((form) =>
    ours.plurals.some((forms) => !forms.includes(form)),
  );
  return [
    ours.values !== theirs.values && `its values are (${ours.values}), not (${theirs.values})`,
    tagsOf(text) !== tagsOf(english) && 'its tags differ',
    nested(english.match(TAG) ?? []) && !nested(text.match(TAG) ?? []) && 'its tags cross',
    lacking.length > 0 && `it lacks the plural form ${lacking.join(', ')}`,
  ].filter(Boolean);
}

/** A catalogue's opening comments: `# Glossary: shoe, shoes = sabot`, and perhaps `; not in: a phrase`. */
export function glossaryOf(po) {
  const listOf = (text = '') =>
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  return [...po.matchAll(/^# Glossary: (.*?) = (.*?)(?:; not in: (.*))?$/gm)].map(
    ([, english, ours, not]) => ({
      // A term that is written with a capital is a name, and is only matched so.
      pattern: new RegExp(
        `\\b(${listOf(english).join('|')})\\b`,
        /^[a-z]/.test(english) ? 'i' : '',
      ),
      stems: listOf(ours).map((stem) => stem.toLowerCase()),
      exceptions: listOf(not),
    }),
  );
}

export function glossaryFaults(glossary, english, text) {
  const words = english.replace(/<code>.*?<\/code>|<\/?[\w-]+\/?>|\{\w+(, \w+)?[,}]/g, ' ');
  return glossary.flatMap(({ pattern, stems, exceptions }) => {
    const term = pattern.exec(
      exceptions.reduce((rest, phrase) => rest.replaceAll(phrase, ' '), words),
    )?.[0];
    const kept = stems.some((stem) => text.replace(TAG, '').toLowerCase().includes(stem));
    return term && !kept ? [`“${term}” should be ${stems.join(' or ')}`] : [];
  });
}
