import { getMaterials } from '@baodan/api-client';
import { NoticeReader } from '@baodan/ui';
import { listOf, mountForm } from '../frame/form-view';

export const mount = mountForm(NoticeReader, listOf, async (api, productCode, signal) => {
  const { materialDtoList: documents, ...reading } = await api(
    getMaterials,
    { productCode },
    { signal },
  );
  return { documents, reading };
});
