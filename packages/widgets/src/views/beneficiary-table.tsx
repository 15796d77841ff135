import { BeneficiaryTable } from '@baodan/ui';
import { listOf, mountForm, rulesOfProduct } from '../frame/form-view';

export const mount = mountForm(BeneficiaryTable, listOf, rulesOfProduct);
