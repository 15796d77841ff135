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
  /** The date of the latest endorsement, from which its list of people holds. */
  listedFrom?: string | undefined;
  cancellation?: Cancellation | undefined;
}
