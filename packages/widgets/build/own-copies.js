/** The loader, and what it fetches that must neither wait for React's chunks nor add to them. */
const STANDS_ALONE =
  /\/src\/(baodan|loader\/(?:too-old|ask-ahead)|first-price\/\w+-(?:zh-cn|en-us))\.ts$/;

/** An offer stands alone too, with all that it fetches later, so as to carry nothing that only a sale uses. */
const OFFER = /\/src\/(?:views|words)\/(offer)[\w-]*\.tsx?$/;

/** A page has one React, whatever elements are on it. */
export const REACT =
  /\/node_modules\/(?:p?react|react-dom|scheduler)\/|\/(?:slim-react|react-chunk)\./;

const MARK = '?copy-for=';

export const ownerOf = (id = '') =>
  id.split(MARK)[1] ?? (STANDS_ALONE.exec(id) ?? OFFER.exec(id))?.[1];

/**
 * Gives each script that stands alone its own copy of all that it imports. A module that is shared
 * would otherwise cost the loader a round trip, or have a chunk import the loader, which a later
 * release replaces. To the bundler, an id with another query is another module.
 */
export const ownCopies = () => ({
  name: 'baodan:own-copies',
  enforce: 'pre',
  async resolveId(source, importer, options) {
    const owner = ownerOf(importer);
    if (!owner || (options.kind === 'dynamic-import' && owner !== 'offer')) return undefined;
    const resolved = await this.resolve(source, importer, options);
    // With a query, JSON would be read as a script.
    if (!resolved || REACT.test(resolved.id) || source.endsWith('.json')) return resolved;
    return { ...resolved, id: resolved.id + MARK + owner.replaceAll('/', '-') };
  },
});
