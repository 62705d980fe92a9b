import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of src/, lowest layer first. Each imports only from its own layer and below. */
const LAYERS = [
  ['rules'],
  ['text', 'reference', 'exact', 'stats', 'settings'],
  ['simulation', 'files'],
  ['systems', 'roads', 'counting', 'samples'],
  ['table', 'chemin', 'odds', 'records', 'experiments', 'visit'],
  ['questions'],
  ['lessons', 'practice'],
  ['classroom'],
  ['cli', 'library'],
];
const VIEWS = readdirSync(new URL('web/views', import.meta.url));
const SUBJECTS = LAYERS.findIndex((layer) => layer.includes('table'));

/** Messages, lists, numbers and punctuation import nothing of ours, so even the rules may use them. */
function forbid(folders, ...more) {
  const upward = {
    regex: `^(\\.\\./)+(src/)?(?!text/(i18n|lists|numbers|punctuation)\\.)(${folders.join('|')})/`,
    message: 'Imports run one way.',
  };
  return { 'no-restricted-imports': ['error', { patterns: [upward, ...more] }] };
}

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((folder) => {
    const above = [...LAYERS.slice(level + 1).flat(), 'web'];
    const beside = level === SUBJECTS ? layer.filter((other) => other !== folder) : [];
    const node = { regex: '^node:', message: 'Only src/cli may depend on Node.' };
    return {
      files: [`src/${folder}/**`],
      rules: forbid([...above, ...beside], ...(folder === 'cli' ? [] : [node])),
    };
  }),
);

export default defineConfig(
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is seeded and passed in.' },
      ],
    },
  },
  { files: ['*.js', 'scripts/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'web/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['src/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'location'] },
  },
  ...layerRules,
  {
    files: ['web/**'],
    extends: [lit.configs['flat/recommended']],
    // Lit binds a method given as a listener to its element.
    rules: { ...forbid(['cli']), '@typescript-eslint/unbound-method': 'off' },
  },
  { files: ['web/kit/**'], rules: forbid(['cli', 'course', 'views', 'shell']) },
  { files: ['web/course/**'], rules: forbid(['cli', 'views', 'shell']) },
  ...VIEWS.map((view) => ({
    files: [`web/views/${view}/**`],
    rules: forbid(['cli', 'shell'], {
      regex: `^(\\.\\./){1,2}(${VIEWS.join('|')})/`,
      message: 'What two views share belongs in the kit.',
    }),
  })),
  {
    files: ['src/**/*.ts', 'web/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.object.name='i18n'][arguments.0.type!='Literal']",
          message: 'A message is one string literal, or the extractor skips it.',
        },
        {
          selector:
            "VariableDeclarator[id.type='ArrayPattern'] > ArrayExpression.init:not(:has(> SpreadElement))",
          message: 'Give each value a declaration of its own.',
        },
        {
          selector:
            "BinaryExpression[operator='>>>'][left.callee.property.name=/^(indexOf|findIndex)$/]",
          message: 'Say what happens when nothing is found.',
        },
      ],
    },
  },
  // AssemblyScript: == is its strict equality. Type-aware fixes would delete its casts.
  { files: ['assembly/**'], rules: { eqeqeq: 'off', 'no-loss-of-precision': 'off' } },
);
