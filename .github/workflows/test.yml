name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb fonts-noto-cjk caddy
      - run: npm run test:release
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
