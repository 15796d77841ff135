CREATE TABLE "bill_differences" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bill_differences_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"gateway" text NOT NULL,
	"day" date NOT NULL,
	"payment_id" text NOT NULL,
	"refund_id" text NOT NULL,
	"trade_no" text,
	"kind" text NOT NULL,
	"state" text NOT NULL,
	"their_fen" bigint,
	"our_fen" bigint,
	"closed_at" timestamp with time zone,
	"closed_by" text,
	"note" text,
	CONSTRAINT "bill_differences_once" UNIQUE("gateway","day","kind","payment_id","refund_id")
);
--> statement-breakpoint
CREATE TABLE "bill_lines" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bill_lines_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"gateway" text NOT NULL,
	"day" date NOT NULL,
	"payment_id" text NOT NULL,
	"refund_id" text NOT NULL,
	"trade_no" text,
	"amount_fen" bigint NOT NULL,
	"fee_fen" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bills" (
	"gateway" text NOT NULL,
	"day" date NOT NULL,
	"parts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"source" text,
	"taken_at" timestamp with time zone,
	"payment_count" integer DEFAULT 0 NOT NULL,
	"takings_fen" bigint DEFAULT 0 NOT NULL,
	"refund_count" integer DEFAULT 0 NOT NULL,
	"refunds_fen" bigint DEFAULT 0 NOT NULL,
	"fees_fen" bigint DEFAULT 0 NOT NULL,
	"trouble" jsonb,
	"ask_at" timestamp with time zone,
	CONSTRAINT "bills_gateway_day_pk" PRIMARY KEY("gateway","day")
);
--> statement-breakpoint
ALTER TABLE "sandbox_trades" ADD COLUMN "refund_times" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
CREATE INDEX "bill_differences_state_index" ON "bill_differences" USING btree ("state");--> statement-breakpoint
CREATE INDEX "bill_lines_gateway_day_index" ON "bill_lines" USING btree ("gateway","day");--> statement-breakpoint
CREATE INDEX "bill_lines_payment_id_index" ON "bill_lines" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "bills_ask_at_index" ON "bills" USING btree ("ask_at");--> statement-breakpoint
CREATE INDEX "payments_gateway_paid_at_index" ON "payments" USING btree ("gateway","paid_at");--> statement-breakpoint
CREATE INDEX "refunds_refunded_at_index" ON "refunds" USING btree ("refunded_at");--> statement-breakpoint
UPDATE "sandbox_trades" SET "refund_times" = (
  SELECT jsonb_object_agg(made.id, coalesce("refunds"."refunded_at", "refunds"."created_at", "sandbox_trades"."paid_at"))
  FROM jsonb_object_keys("sandbox_trades"."refunds") AS made(id) LEFT JOIN "refunds" ON "refunds"."id" = made.id
) WHERE "sandbox_trades"."refunds" <> '{}';
