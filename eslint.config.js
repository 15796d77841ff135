import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layering } from './scripts/layering.js';

const TESTS = ['**/*.test.*', '**/testing/**', 'e2e/**', 'packaging/**'];

export default [
  { ignores: ['**/dist', 'apps/server/public', 'test-results', '.data'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['e2e/**', 'bench/table/**', 'scripts/old-browser.js'],
    languageOptions: { globals: globals.browser },
  },
  ...typescript.configs.recommendedTypeCheckedOnly.map((config) => ({
    ...config,
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
  })),
  {
    files: ['packages/{ui,widgets}/src/**', 'apps/{portal,travel-site}/src/**'],
    ...reactHooks.configs.flat.recommended,
  },
  { plugins: { baodan: { rules: { layering } } }, rules: { 'baodan/layering': 'error' } },
];
