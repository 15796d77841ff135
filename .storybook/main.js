import { baking } from '../packages/widgets/build/baking.js';
import { fromSource } from '../scripts/from-source.js';
import { iconsInUse } from './icons-in-use.js';

export default {
  framework: '@storybook/react-vite',
  stories: [
    './*.mdx',
    '../packages/*/src/**/*.stories.tsx',
    '../apps/{portal,travel-site}/src/**/*.stories.tsx',
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({
    ...vite,
    define: { ...vite.define, ICONS_IN_USE: JSON.stringify(iconsInUse()) },
    plugins: [...vite.plugins, fromSource(), baking()],
  }),
};
