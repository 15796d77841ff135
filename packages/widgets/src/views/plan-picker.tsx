import { getPlans } from '@baodan/api-client';
import { PlanPicker } from '@baodan/ui';
import { mountForm } from '../frame/form-view';

export const mount = mountForm(
  PlanPicker,
  (planCode?: string) => planCode ?? '',
  async (api, productCode, signal) => ({
    plans: await api(getPlans, { productCode }, { signal }),
    fromPrices: true,
  }),
);
