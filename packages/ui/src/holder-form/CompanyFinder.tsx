import { companyIdTypeOf, type Holder } from '@baodan/validators';
import { useState } from 'react';
import type { Company } from '../company-search/company';
import { CompanySearch } from '../company-search/CompanySearch';
import { Button } from '../controls/Button';
import { Stack } from '../controls/layout';
import { LicenceDialog } from '../ocr-upload/LicenceDialog';
import { HostContext } from '../provider/host';
import { useText } from './finder-texts';

const CREDIT_CODE = '03';
const NO_HOST = {};

/** Two ways to spare typing a company. The fields below it are what counts. */
export function CompanyFinder({ onFound }: { onFound: (company: Partial<Holder>) => void }) {
  const t = useText();
  const [isScanning, setScanning] = useState(false);
  const take = ({ name = '', idNumber = '', certificateType = '' }: Partial<Company>) =>
    onFound({
      holderType: 'C',
      name,
      idNumber,
      idType: companyIdTypeOf(certificateType) ?? CREDIT_CODE,
    });
  return (
    <Stack $gap={2}>
      {/* It is no field of a page's form, and must not make one invalid. */}
      <HostContext.Provider value={NO_HOST}>
        <CompanySearch label={t('find')} onChange={(company) => company && take(company)} />
      </HostContext.Provider>
      <div>
        <Button look="link" onClick={() => setScanning(true)}>
          {t('scan')}
        </Button>
      </div>
      {isScanning && <LicenceDialog onLicence={take} onClose={() => setScanning(false)} />}
    </Stack>
  );
}
