/** `channel:{id}`, `seller:{id}` or `insurer:{id}`. */
export type PartyId = string;
