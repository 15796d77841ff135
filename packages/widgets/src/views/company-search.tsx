import { CompanySearch, type Company } from '@baodan/ui';
import { mountForm } from '../frame/form-view';

export const mount = mountForm(CompanySearch, (company?: Company) => company ?? null);
