/** An option whose name is in the page's language already. */
export const option = (value: string, name: string) => ({ value, zh: name, en: name });
