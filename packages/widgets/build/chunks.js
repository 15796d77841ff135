// Left alone, the bundler makes a chunk of every set of modules that the same views use: eighty in
// all, which compress badly and queue for connections. So a first build shows who uses what, and a
// second puts the small, shared modules together.

const SHARED =
  /\/packages\/(?:validators|api-client|ui\/src\/(?:base|controls(?!\/pictures|\/sms-code)|order(?!\/trail)|fields\/person))\//;
/** These would bring a whole library with them. */
const HEAVY = /downshift|\/yup\/|\/Prose\./;

/** A chunk, and every chunk that must be loaded with it. */
function withImports(chunk, chunks) {
  const found = new Set([chunk]);
  for (const { imports } of found) {
    for (const file of imports) found.add(chunks.find(({ fileName }) => fileName === file));
  }
  return [...found];
}

export function chunkGroups(trial) {
  const modulesOf = (file) => {
    const entry = trial.find(({ facadeModuleId }) => facadeModuleId?.endsWith(file));
    return withImports(entry, trial).flatMap(({ moduleIds }) => moduleIds);
  };
  const shared = (file) => modulesOf(file).filter((id) => SHARED.test(id) && !HEAVY.test(id));
  const sale = [
    ...modulesOf('/views/order.tsx').filter((id) => !id.includes('/views/')),
    ...shared('/views/checkout.tsx'),
  ];
  // An offer loads none of a sale's code, so what the two have in common is a chunk of its own.
  const offer = ['/views/offer.tsx', '/replay/recorder.ts'].flatMap(modulesOf);
  const reading = modulesOf('/basket/Reading.tsx');
  const notOffers = (ids) => ids.filter((id) => !offer.includes(id) && !reading.includes(id));
  const members = {
    base: sale.filter((id) => offer.includes(id)),
    core: notOffers(sale),
    people: notOffers(shared('/DetailsStep.tsx')),
  };
  return Object.entries(members).map(([name, ids]) => ({
    name,
    test: (id) => ids.includes(id),
    includeDependenciesRecursively: false,
  }));
}
