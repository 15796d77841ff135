import { fileURLToPath } from 'node:url';
import { appSettings } from '../../scripts/app-settings.js';

const LEAN = new URL('../../packages/ui/src/base/language/lean-i18next.ts', import.meta.url);

export default {
  ...appSettings('travel-site'),
  resolve: { alias: { i18next: fileURLToPath(LEAN) } },
};
