import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', 'test/**'];
const folders = readdirSync(new URL('machines', import.meta.url));
const games = folders.filter((folder) => !['core', 'campaign', 'analysis', 'packs'].includes(folder));

const impure = {
  regex: '^(node:|@nestjs/|typeorm|pg$|fastify|@electric-sql/)|/(src|web|test)/',
  message: 'machines/ is pure: no framework, database or files, and nothing from the service.',
};

/** Imports point one way: analysis -> campaign -> a game -> core. */
function layer(folder, mayImport) {
  const barred = folders.filter((other) => other !== folder && !mayImport.includes(other));
  const sideways = {
    regex: `^(\\.\\./)+(${barred.join('|')})/`,
    message: `machines/${folder} may import from: ${mayImport.join(', ') || 'no other folder'}.`,
  };
  return {
    files: [`machines/${folder}/**`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns: [impure, sideways] }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'coverage', 'src/client/api-types.ts'] },
  {
    files: ['**/*.js'],
    extends: [js.configs.recommended],
    languageOptions: {
      globals: { URL: false, console: false, fetch: false, performance: false, process: false },
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [js.configs.recommended, tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/*.test.ts', 'test/**/*.ts'],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['machines/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'crypto', 'fetch', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layer('core', []),
  ...games.map((game) => layer(game, ['core'])),
  layer('campaign', ['core', ...games]),
  layer('analysis', ['core', 'campaign', ...games]),
  {
    files: ['src/**'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(\\.\\./)+(web|test)/', message: 'The service imports only machines/.' }] },
      ],
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/(src|machines|test)/', message: 'The console uses only tablelog/client.' }] },
      ],
      'no-restricted-globals': ['error', 'fetch', 'EventSource', 'XMLHttpRequest'],
      'no-restricted-syntax': [
        'error',
        'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
        'MemberExpression[property.name=/^(inner|outer)HTML$/]',
      ],
    },
  },
  {
    files: ['src/client/**'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\./[\\w-]+\\.js$|eventsource-parser$)',
              message: 'The client runs in browsers, with none of the server.',
            },
          ],
        },
      ],
      'no-restricted-syntax': ['error', 'ImportExpression', 'TSImportType'],
      'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate'],
    },
  },
);
