import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';
import { layoutRule, ownFieldsRule } from './eslint.layout.js';

const tests = ['**/*.test.ts', 'test/**'];

/** Each folder's floors, from the top down. Those that share a floor do not import each other. */
const layout = {
  '': ['src web', 'machines examples'],
  src: ['cli', 'server', 'api', 'http', 'tools', 'log', 'platform', 'client'],
  machines: ['analysis', 'campaign', 'games', 'common', 'core'],
  'machines/games': ['.', '*'],
  web: ['.', 'app', 'views', 'session', 'forms diagram', 'board', 'ui'],
  'web/board': ['.', '*', 'parts'],
  'web/views': ['*'],
};

export default defineConfig(
  { ignores: ['dist', 'coverage', 'src/client/api-types.ts'] },
  {
    files: ['**/*.js'],
    extends: [js.configs.recommended],
    languageOptions: {
      globals: {
        Response: false,
        URL: false,
        console: false,
        fetch: false,
        performance: false,
        process: false,
      },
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
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(node:|(${builtinModules.join('|')})$|@nestjs/|typeorm|pg$|fastify|@electric-sql/|tablelog/)`,
              message: 'machines/ is pure: no framework, database or files.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', 'Date', 'process', 'crypto', 'fetch', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['{src,machines,web}/**/*.{ts,tsx}'],
    ignores: [...tests, 'web/vite.config.ts'],
    plugins: {
      tablelog: {
        rules: { layout: layoutRule(['src', 'machines', 'web'], layout), 'own-fields': ownFieldsRule },
      },
    },
    rules: { 'tablelog/layout': 'error' },
  },
  { files: ['machines/{core,common,games}/**'], ignores: tests, rules: { 'tablelog/own-fields': 'error' } },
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
              regex: '^(?!\\./[\\w-]+\\.js$|eventsource-parser$|@exodus/bytes/encoding-browser\\.js$)',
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
