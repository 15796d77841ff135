import type { FastifyInstance } from 'fastify';

export const FORM = 'application/x-www-form-urlencoded';

/** Routes in this scope get a form's fields as their body. */
export function acceptForms(scope: FastifyInstance): void {
  scope.addContentTypeParser<string>(FORM, { parseAs: 'string' }, (_, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(body))),
  );
}
