const STYLED = /\/packages\/ui\/src\/.*\.tsx?$/;

const STAND_INS = {
  // downshift declares its props' types, which nothing checks in production.
  '/prop-types/index.js':
    'const any = new Proxy(() => any, { get: () => any }); export default any;',
};

const squeeze = (css) =>
  css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};]) ?/g, '$1')
    .replace(/([:,]) /g, '$1');

function* taggedTexts(node) {
  if (node?.type === 'TaggedTemplateExpression') yield* node.quasi.quasis;
  for (const child of Object.values(node ?? {}))
    if (typeof child === 'object') yield* taggedTexts(child);
}

/** Has the rules read their messages from the tables that are filled when a language has been fetched. */
export const lateMessages = (tables) => ({
  name: 'baodan:late-messages',
  enforce: 'pre',
  resolveId: (id, importer) =>
    /^\.\/(?:zh-cn|en-us)$/.test(id) && importer?.endsWith('/validators/src/messages/index.ts')
      ? tables
      : undefined,
});

/** Drops what the bundler cannot know to be of no use. */
export const slimming = () => ({
  name: 'baodan:slimming',
  enforce: 'post',
  load: (id) => Object.entries(STAND_INS).find(([ending]) => id.endsWith(ending))?.[1],
  // In `ui`, every tagged template is CSS.
  transform(code, id) {
    if (!STYLED.test(id)) return undefined;
    const texts = [...taggedTexts(this.parse(code))].sort((one, other) => other.start - one.start);
    return texts.reduce(
      (all, { start, end }) =>
        all.slice(0, start) + squeeze(all.slice(start, end)) + all.slice(end),
      code,
    );
  },
});
