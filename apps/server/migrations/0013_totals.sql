CREATE TABLE "daily_totals" (
	"day" date NOT NULL,
	"seller_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"product_code" text NOT NULL,
	"premium_fen" bigint DEFAULT 0 NOT NULL,
	"refund_fen" bigint DEFAULT 0 NOT NULL,
	"broker_fen" bigint DEFAULT 0 NOT NULL,
	"earner_fen" bigint DEFAULT 0 NOT NULL,
	"policies" integer DEFAULT 0 NOT NULL,
	"priced" integer DEFAULT 0 NOT NULL,
	"agreed" integer DEFAULT 0 NOT NULL,
	"placed" integer DEFAULT 0 NOT NULL,
	"paid" integer DEFAULT 0 NOT NULL,
	"is_folded" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "monthly_dues" (
	"month" text NOT NULL,
	"party" text NOT NULL,
	"fen" bigint DEFAULT 0 NOT NULL,
	"is_folded" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE INDEX "daily_totals_day_channel_id_product_code_index" ON "daily_totals" USING btree ("day","channel_id","product_code");--> statement-breakpoint
CREATE INDEX "daily_totals_unfolded" ON "daily_totals" USING btree ("day") WHERE not "daily_totals"."is_folded";--> statement-breakpoint
CREATE INDEX "orders_ending" ON "orders" USING btree ("family","end_date","seller_id","channel_id") WHERE "orders"."status" = 'issued' and "orders"."kind" = 'new';--> statement-breakpoint
-- What was placed, paid, refunded and issued so far. Nobody counted the visits.
INSERT INTO daily_totals (day, seller_id, channel_id, product_code, premium_fen, refund_fen, broker_fen, earner_fen, policies, placed, paid, is_folded)
SELECT (moved.at AT TIME ZONE 'UTC' + interval '8 hours')::date, orders.seller_id, coalesce(orders.channel_id, ''), orders.product_code,
  sum(greatest(moved.premium_fen, 0)), sum(greatest(-moved.premium_fen, 0)), sum(moved.broker_fen), sum(moved.earner_fen),
  count(*) FILTER (WHERE moved.kind = 'issued'), count(*) FILTER (WHERE moved.kind = 'placed'), count(*) FILTER (WHERE moved.kind = 'sale'), true
FROM (
  SELECT sale_id, kind, at, premium_fen, broker_fen, earner_fen FROM statement_lines
  UNION ALL SELECT order_id, 'issued', issued_at, 0, 0, 0 FROM policies
  UNION ALL SELECT id, 'placed', least(created_at, paid_at), 0, 0, 0 FROM orders WHERE kind = 'new' AND draft IS NULL
) AS moved
JOIN orders ON orders.id = moved.sale_id
GROUP BY 1, 2, 3, 4;
