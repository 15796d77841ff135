/** An address from a server, if it is safe to link to: one with a scheme must be http or https. */
export function webAddress(address: string): string | undefined {
  try {
    return /^https?:$/.test(new URL(address, 'https://relative.invalid').protocol)
      ? address
      : undefined;
  } catch {
    return undefined;
  }
}
