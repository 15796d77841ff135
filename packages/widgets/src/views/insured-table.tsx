import { InsuredTable } from '@baodan/ui';
import { listOf, mountForm } from '../frame/form-view';

export const mount = mountForm(InsuredTable, listOf);
