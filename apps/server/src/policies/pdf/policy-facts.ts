import type { Cancellation } from '@baodan/api-client';
import type { Order, OrderInsured } from '../../orders/tables';
import type { Broker } from '../../products/broker-schema';
import type { PlanFile, ProductFile } from '../../products/product-schema';

/** Everything that an e-policy prints. */
export interface PolicyFacts {
  policyNo: string;
  order: Pick<Order, 'holder' | 'cover' | 'startDate' | 'endDate' | 'totalFen'>;
  product: ProductFile;
  plan: PlanFile;
  insured: OrderInsured[];
  broker: Broker;
  startsAt: Date;
  issuedAt: Date;
  sample: boolean;
  /** After an endorsement, the day from which its list of people is complete. */
  listedFrom?: string | undefined;
  cancellation?: Cancellation | undefined;
}
