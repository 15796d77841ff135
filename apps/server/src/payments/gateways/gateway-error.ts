/** Holds only a code and a message: an SDK's own error can carry the merchant's private key. */
export class GatewayError extends Error {
  constructor(
    provider: string,
    readonly code: string | undefined,
    message: string,
  ) {
    super(`${provider}: ${code ?? 'no usable answer'}: ${message}`);
  }
}

/** Gives `undefined` where the gateway answers with one of the codes. */
export async function tolerate<Answer>(
  codes: string[],
  request: Promise<Answer>,
): Promise<Answer | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof GatewayError && error.code && codes.includes(error.code)) return undefined;
    throw error;
  }
}
