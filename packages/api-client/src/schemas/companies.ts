import type { CallSchema } from './describe';

export const companySchemas: CallSchema[] = [];
