# Makes this folder a workspace of its own.
ignoredBuiltDependencies:
  - esbuild
