/** An option whose name is in the page's language already. */
export const option = (value: string, name: string) => ({ value, zh: name, en: name });

/** A product goes by its name, with its code only where several share that. */
export const productOptions = (products: { code: string; name: string }[]) =>
  products.map(({ code, name }) => {
    const isShared = products.some((other) => other.name === name && other.code !== code);
    return option(code, isShared ? `${name} (${code})` : name);
  });
