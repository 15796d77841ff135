/** The loader, and what it fetches that must neither wait for React's chunks nor add to them. */
const STANDS_ALONE =
  /\/src\/(baodan|loader\/(?:too-old|ask-ahead)|first-price\/\w+-(?:zh-cn|en-us))\.ts$/;

const MARK = '?copy-for=';

export const isCopy = (id) => id.includes(MARK);

/**
 * Gives each script that stands alone its own copy of all that it imports. A module that is shared
 * would otherwise cost the loader a round trip, or have a chunk import the loader, which a later
 * release replaces. To the bundler, an id with another query is another module.
 */
export const ownCopies = () => ({
  name: 'baodan:own-copies',
  enforce: 'pre',
  async resolveId(source, importer, options) {
    const owner = importer?.split(MARK)[1] ?? STANDS_ALONE.exec(importer)?.[1];
    if (!owner || options.kind === 'dynamic-import') return undefined;
    const resolved = await this.resolve(source, importer, options);
    return resolved && { ...resolved, id: resolved.id + MARK + owner.replaceAll('/', '-') };
  },
});
