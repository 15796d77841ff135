name: Release

on:
  push:
    branches: [main]
    tags: ['v*']

concurrency: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  version:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npx --yes "$(node -p "require('./package.json').packageManager")" install
      - uses: changesets/action@v1
        with:
          commit: Version the packages
          title: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  pack:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag names the packages' version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version apps/server/package.json)"
      - run: npm test
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb fonts-noto-cjk caddy
      - run: npm run test:release
      - run: npm run pack -- "$RUNNER_TEMP/tarballs"
        env:
          BAODAN_SCOPE: ${{ vars.BAODAN_SCOPE }}
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs

  # A job of its own, so that no dependency runs where the right to publish is.
  publish:
    needs: pack
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tarballs
      - uses: actions/setup-node@v4
        with:
          # Trusted publishing needs npm 11.5.1, which Node 20 and 22 do not come with.
          node-version: 24
      - name: Publish each version that the registry lacks
        run: |
          for tarball in ./*.tgz; do
            id=$(tar -xzOf "$tarball" package/package.json | jq -r '"\(.name)@\(.version)"')
            if [ -z "$(npm view "$id" version 2>/dev/null)" ]; then
              npm publish "$tarball" --provenance --access public
            fi
          done
