// The server runs in this process, so that a signal sent to it reaches the server.
await import('./build.js');
process.argv.splice(2, 0, 'serve');
await import('../apps/server/dist/baodan.js');
