import { HolderForm } from '@baodan/ui';
import { wholeHolder } from '@baodan/ui/internal';
import { mountForm, rulesOfProduct } from '../frame/form-view';

export const mount = mountForm(HolderForm, wholeHolder, rulesOfProduct);
