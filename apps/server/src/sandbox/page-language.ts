import { languageOf } from '@baodan/validators/messages';
import type { FastifyRequest } from 'fastify';

export interface PageRequest {
  Querystring: { lang?: string };
}

/** The address's, or else the browser's. */
export const languageOfPage = ({ query, headers }: FastifyRequest<PageRequest>) =>
  languageOf(query.lang ?? headers['accept-language']);
