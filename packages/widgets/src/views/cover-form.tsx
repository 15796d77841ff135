import { CoverForm } from '@baodan/ui';
import { wholeCover } from '@baodan/ui/internal';
import { mountForm, rulesOfProduct } from '../frame/form-view';

export const mount = mountForm(CoverForm, wholeCover, rulesOfProduct);
