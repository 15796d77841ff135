/** The build gives each pack its own in place of these. Without it, texts stay with their components. */
export const TEXTS = {};
