/** Has the rules read their messages from the tables that are filled when a language has been fetched. */
export const lateMessages = (tables) => ({
  name: 'baodan:late-messages',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/(?:zh-cn|en-us)$/ },
    handler: (_, importer) =>
      importer?.endsWith('/validators/src/messages/index.ts') ? tables : undefined,
  },
});
