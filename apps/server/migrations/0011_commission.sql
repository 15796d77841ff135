CREATE TABLE "commission_rates" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "commission_rates_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"earner" text NOT NULL,
	"product_code" text,
	"plan_code" text,
	"first_day" date,
	"last_day" date,
	"rate" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "settlements" (
	"party" text NOT NULL,
	"month" text NOT NULL,
	"reference" text NOT NULL,
	"by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "settlements_month_party_pk" PRIMARY KEY("month","party")
);
--> statement-breakpoint
CREATE TABLE "statement_lines" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "statement_lines_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"cause" text NOT NULL,
	"kind" text NOT NULL,
	"sale_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"month" text NOT NULL,
	"earner" text NOT NULL,
	"product_version" text NOT NULL,
	"premium_fen" bigint NOT NULL,
	"broker_rate" integer,
	"broker_fen" bigint NOT NULL,
	"earner_rate" integer,
	"earner_fen" bigint NOT NULL,
	CONSTRAINT "statement_lines_cause_unique" UNIQUE("cause")
);
--> statement-breakpoint
CREATE INDEX "statement_lines_sale_id_index" ON "statement_lines" USING btree ("sale_id");--> statement-breakpoint
CREATE INDEX "statement_lines_month_id_index" ON "statement_lines" USING btree ("month","id");--> statement-breakpoint
CREATE INDEX "statement_lines_earner_month_id_index" ON "statement_lines" USING btree ("earner","month","id");--> statement-breakpoint
CREATE INDEX "statement_lines_product_version_month_id_index" ON "statement_lines" USING btree ("product_version","month","id");--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON statement_lines
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
-- What was sold and refunded so far is on its month's statement, with no commission.
INSERT INTO statement_lines (cause, kind, sale_id, at, month, earner, product_version, premium_fen, broker_fen, earner_fen)
SELECT moved.cause,
  CASE WHEN moved.fen < 0 THEN 'refund' WHEN orders.kind = 'new' THEN 'sale' ELSE 'change' END,
  coalesce(policies.order_id, orders.id), moved.at,
  to_char(moved.at AT TIME ZONE 'UTC' + interval '8 hours', 'YYYY-MM'),
  coalesce('channel:' || orders.channel_id, 'seller:' || orders.seller_id),
  orders.product_version, moved.fen, 0, 0
FROM (
  SELECT ledger.id, ledger.cause, payments.order_id, ledger.amount_fen AS fen, coalesce(payments.paid_at, ledger.created_at) AS at
  FROM ledger JOIN payments ON ledger.cause = 'payment:' || payments.id
  WHERE NOT EXISTS (SELECT FROM refunds WHERE payment_id = payments.id AND reason = 'unwanted-payment')
  UNION ALL
  SELECT ledger.id, ledger.cause, refunds.order_id, -ledger.amount_fen, coalesce(refunds.refunded_at, ledger.created_at)
  FROM ledger JOIN refunds ON ledger.cause = 'refund:' || refunds.id
  WHERE refunds.reason <> 'unwanted-payment'
) AS moved
JOIN orders ON orders.id = moved.order_id
LEFT JOIN policies ON policies.id = orders.endorsed_policy_id
ORDER BY moved.id;
