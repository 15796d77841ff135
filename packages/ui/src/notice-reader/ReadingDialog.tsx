import type { Material } from '@baodan/api-client';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Small } from '../controls/layout';
import { space } from '../theme/tokens';
import { DocumentText } from './DocumentText';
import { useText } from './texts';

const Footer = styled.div`
  display: grid;
  grid-template-columns: auto 1fr;
  gap: ${space(2)} ${space(3)};

  > p {
    grid-column: 1 / -1;
  }
`;

interface ReadingDialogProps {
  document: Material;
  /** Its place among the mandatory documents, if it is one. */
  progress: { number: number; total: number } | undefined;
  tolerance: number;
  onAgree: () => void;
  onClose: () => void;
}

export function ReadingDialog({
  document,
  progress,
  tolerance,
  onAgree,
  onClose,
}: ReadingDialogProps) {
  const t = useText();
  const { materialId, materialName, materialContent } = document;
  const [readId, setReadId] = useState<string>();
  const isRead = readId === materialId;
  return (
    <Dialog title={materialName} onClose={onClose}>
      <DocumentText
        key={materialId}
        name={materialName}
        html={materialContent}
        tolerance={tolerance}
        onEnd={() => setReadId(materialId)}
      />
      {progress && (
        <Footer>
          <Small role="status">
            {t('progress', progress)}
            {!isRead && ` · ${t('scroll')}`}
          </Small>
          <Button onClick={onClose}>{t('disagree')}</Button>
          <Button look="primary" disabled={!isRead} onClick={onAgree}>
            {t('agree')}
          </Button>
        </Footer>
      )}
    </Dialog>
  );
}
