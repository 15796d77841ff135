import type { SellerProducts } from '@baodan/api-client';
import {
  Card,
  Fold,
  Price,
  Row,
  Small,
  Soft,
  space,
  Stack,
  Title,
} from '@baodan/ui/internal/shell';
import { FAMILIES } from '@baodan/validators';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { pathWith } from '../shell/page-url';
import { cardsOf, type Product } from './find-products';
import { useText } from './texts';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
  gap: ${space(3)};

  h3 {
    font-size: 16px;
  }
`;

const CodeLink = styled(Link)`
  line-height: 24px;
`;

/** By family. */
export function ProductCards({
  sellerId,
  products,
}: Pick<SellerProducts, 'sellerId' | 'products'>) {
  const t = useText();
  const linkTo = ({ pageName, productCode, sign }: Product) =>
    pathWith(`/${pageName}`, { p: productCode, u: sellerId, sign });
  return FAMILIES.map((family) => {
    const cards = cardsOf(products.filter((product) => product.family === family));
    return (
      cards.length > 0 && (
        <Stack key={family} $gap={2}>
          <Title>{t(family)}</Title>
          <Grid>
            {cards.map(([product, ...others]) => (
              <Card key={product.productCode} $gap={2}>
                <h3>
                  <Link to={linkTo(product)}>{product.productName}</Link>
                </h3>
                <Soft>{product.productSale}</Soft>
                <p>
                  <Price
                    yuan={Math.min(...product.plans.map(({ premium }) => premium))}
                    decimals={0}
                  />{' '}
                  <Small as="span">{t('from')}</Small>
                </p>
                {others.length > 0 && (
                  <Fold title={t('codes', { codes: others.length + 1 })}>
                    <Small as={Row}>
                      {[product, ...others].map((one) => (
                        <CodeLink key={one.productCode} to={linkTo(one)}>
                          {one.productCode}
                        </CodeLink>
                      ))}
                    </Small>
                  </Fold>
                )}
              </Card>
            ))}
          </Grid>
        </Stack>
      )
    );
  });
}
