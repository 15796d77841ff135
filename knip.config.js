import { readManifest } from './scripts/packages.js';

// The tools are declared once, in scripts/package.json, and hoisted. So knip cannot see that a
// folder uses them, and is told of their entry files.
const TOOLS = Object.keys(readManifest('scripts').devDependencies);
const workspace = (...entry) => ({
  entry: ['**/*.{test,spec,stories,config}.{js,ts,tsx}', ...entry],
});

export default {
  ignore: [
    'packaging/{app,next-app}/**',
    'releases/*/**',
    'apps/server/src/testing/clients/**',
    'site/**',
  ],
  ignoreDependencies: TOOLS,
  ignoreBinaries: ['jq', 'prettier', 'storybook', 'tsup'],
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    // The root repeats the server's dependencies, for those who install from git.
    '.': {
      ...workspace(
        'e2e/global-setup.js',
        'e2e/model/*.model.js',
        'examples/flight-shop/{server,page}.js',
        'site/.vitepress/config.js',
      ),
      ignoreDependencies: Object.keys(readManifest('.').dependencies),
    },
    '.storybook': workspace('main.js', 'preview.tsx', 'guides/*.tsx'),
    scripts: workspace(
      '{start,dev,docs,build,test,freeze,chromatic,pack,prepare,report,old-browser}.js',
      'pictures/index.js',
    ),
    bench: workspace('*.js', 'table/main.js'),
    'apps/{portal,travel-site}': workspace('src/main.tsx', 'src/player/main.ts'),
    'apps/server': workspace(
      'src/baodan.ts',
      'reference/page.js',
      'src/**/*-task{,s}.ts',
      'src/testing/{global-setup,freeze-server}.ts',
    ),
    'packages/{validators,api-client,ui}': workspace(),
    'packages/widgets': {
      ...workspace(
        'src/{baodan,jsx,types}.ts',
        'src/views/*.tsx',
        'src/words/*.ts',
        'src/first-price/{checkout,offer}-*.ts',
        'src/first-price/**/*.baked.tsx',
        'src/frame/{messages.ts,react-chunk.ts,slim-react.js,lean-styled.ts}',
      ),
      // The slim build's alias, and what the browser tests put on hostile pages.
      ignoreDependencies: [
        'preact',
        'react-18',
        'react-dom-18',
        'vue',
        'fastclick',
        'better-scroll',
      ],
    },
  },
};
