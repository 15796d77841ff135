// A change to this file changes its checksum in the lockfile, so the work is done elsewhere.
module.exports = {
  hooks: {
    async beforePacking(manifest, folder) {
      const { publishedManifest } = await import('./scripts/published-manifest.js');
      return publishedManifest(manifest, folder, process.env);
    },
  },
};
