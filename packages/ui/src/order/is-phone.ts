/** A phone cannot scan its own screen. */
export const isPhone = () => /Mobile|Android|iPhone/.test(navigator.userAgent);
