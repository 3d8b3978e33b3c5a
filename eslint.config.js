import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { importDirections } from './src/tools/import-directions.js';

const TABLE = ['nim', 'explain', 'statechart', 'game', 'ui', 'binary'];
const LEARN = [...TABLE, 'table', 'links'];
const LEARN_PARTS = ['learn/tasks', 'learn/course', 'learn/exam', 'learn/sets'];

/** Each folder of src/lib, and the only others that it may import. */
const mayImport = {
  nim: [],
  explain: ['nim'],
  statechart: [],
  game: ['nim', 'explain', 'statechart'],
  ui: [],
  shell: ['ui'],
  input: [],
  links: ['nim', 'explain', 'game', 'input'],
  binary: ['nim', 'explain'],
  table: TABLE,
  'learn/tasks': LEARN,
  'learn/exam': [...LEARN, 'learn/tasks'],
  'learn/course': [...LEARN, 'learn/tasks', 'learn/exam'],
  'learn/sets': [...LEARN, 'learn/tasks'],
  'learn/flow': [...LEARN, ...LEARN_PARTS],
  'learn/storage': [...LEARN, ...LEARN_PARTS, 'learn/flow', 'input'],
  'learn/screens': [...LEARN, ...LEARN_PARTS, 'learn/flow', 'shell'],
  study: [...TABLE, 'table', 'shell', 'links', 'input'],
  theory: ['nim', 'explain', 'ui', 'shell', 'binary', 'input', 'links'],
  inspector: ['statechart', 'ui'],
  subjects: [...LEARN, ...LEARN_PARTS, 'learn/flow', 'learn/screens', 'study', 'inspector'],
  offline: ['ui', 'shell'],
  embed: ['ui'],
};

export default defineConfig(
  globalIgnores(['build', '.svelte-kit', '**/test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      // The type checker reports unknown names, and knows each file's globals.
      'no-undef': 'off',
      // Links name real files, relative to the page, so the site runs under any path.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/lib/statechart/send.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(sendTo|sendParent|forwardTo|onSnapshot|AnyActorRef)$/]',
          message:
            'These check no types. Use senderTo or senderToParent, and let the child announce what happened.',
        },
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/ui/attention.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'scrollIntoView',
          message: 'In a frame it scrolls the host. Use bringIntoView.',
        },
      ],
    },
  },
  {
    files: ['src/lib/**'],
    plugins: { folders: { rules: { imports: importDirections(mayImport) } } },
    rules: { 'folders/imports': 'error' },
  },
);
