import type { Operation } from '../http/operation';

export const companyOperations: Operation[] = [];
