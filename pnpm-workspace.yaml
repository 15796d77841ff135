packages:
  - packages/*
  - apps/*
  - bench
  - scripts
  - .storybook

# One version of each library that more than one package uses.
catalog:
  '@types/react': ^19.3.4
  '@types/react-dom': ^19.3.0
  axios: ^1.23.0
  dayjs: ^1.11.23
  react: ^19.3.1
  react-dom: ^19.3.1
  react-router: ^7.9.0
  # Exact: packages/widgets/src/frame/adopted-styles.ts relies on how this version inserts rules.
  styled-components: 6.7.0
  uqr: ^0.1.3
  yup: ^1.7.1
  zustand: ^5.1.0

# The tools are declared in scripts/package.json, because npm would install the root's own
# devDependencies for everyone who installs Baodan from git. Hoisting lets every folder use them.
publicHoistPattern:
  - '@arethetypeswrong/cli'
  - '@changesets/cli'
  - '@eslint/js'
  - '@playwright/test'
  - '@seriousme/openapi-schema-validator'
  - '@storybook/*'
  - '@types/node'
  - '@types/react'
  - '@vitejs/plugin-react'
  - '@vitest/browser-playwright'
  - axe-core
  - chromatic
  - eslint
  - eslint-plugin-compat
  - eslint-plugin-react-hooks
  - fast-check
  - globals
  - knip
  - openapi-fetch
  - openapi-typescript
  - prettier
  - publint
  - puppeteer-core
  - react
  - react-dom
  - storybook
  - swagger-ui-dist
  - ts-json-schema-generator
  - tsup
  - tsx
  - typescript
  - typescript-eslint
  - unpdf
  - vite
  - vitest

overrides:
  # It only reports each install to its makers.
  swagger-ui-dist>@scarf/scarf: '-'

ignoredBuiltDependencies:
  - esbuild
  # Its install script only downloads GPU libraries. The package already holds those for the CPU.
  - onnxruntime-node
