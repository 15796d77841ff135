CREATE SEQUENCE "public"."policy_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "channel_staff" (
	"channel_id" text NOT NULL,
	"staff_no" text NOT NULL,
	"name" text NOT NULL,
	"office" text NOT NULL,
	CONSTRAINT "channel_staff_channel_id_staff_no_pk" PRIMARY KEY("channel_id","staff_no")
);
--> statement-breakpoint
CREATE TABLE "channels" (
	"id" text PRIMARY KEY NOT NULL,
	"seller_id" text NOT NULL,
	"name" text NOT NULL,
	"allowed_origins" text[] NOT NULL,
	"products" text[],
	"webhook_url" text,
	"webhook_secret" text NOT NULL,
	"key_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "channels_keyHash_unique" UNIQUE("key_hash")
);
--> statement-breakpoint
CREATE TABLE "contact_requests" (
	"id" text PRIMARY KEY NOT NULL,
	"channel_id" text NOT NULL,
	"name" text NOT NULL,
	"mobile" text NOT NULL,
	"message" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sellers" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"products" text[],
	"labels" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "companies" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"source" text NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"certificate_type" text NOT NULL,
	"id_number" text NOT NULL,
	"photo" text,
	"claimed_seller_id" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail_entries" (
	"order_id" text NOT NULL,
	"position" integer NOT NULL,
	"event_id" text,
	"body" text NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "trail_entries_order_id_position_pk" PRIMARY KEY("order_id","position"),
	CONSTRAINT "trail_entries_orderId_eventId_unique" UNIQUE("order_id","event_id")
);
--> statement-breakpoint
CREATE TABLE "trails" (
	"order_id" text PRIMARY KEY NOT NULL,
	"length" integer NOT NULL,
	"hash" text NOT NULL,
	"seal" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "export_log" (
	"id" text PRIMARY KEY NOT NULL,
	"by" text NOT NULL,
	"what" text NOT NULL,
	"subjects" text[] NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"missing" text[] DEFAULT '{}' NOT NULL,
	"file_id" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"type" text NOT NULL,
	"bytes" "bytea" NOT NULL,
	"expires_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" text PRIMARY KEY NOT NULL,
	"policy_id" text NOT NULL,
	"request" jsonb NOT NULL,
	"amount_fen" bigint NOT NULL,
	"status" text NOT NULL,
	"file_id" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"reversed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"cause" text NOT NULL,
	"from_account" text NOT NULL,
	"to_account" text NOT NULL,
	"amount_fen" bigint NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "ledger_cause_unique" UNIQUE("cause"),
	CONSTRAINT "amount_is_positive" CHECK ("ledger"."amount_fen" > 0)
);
--> statement-breakpoint
CREATE TABLE "rate_counts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "logins" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"viewer" jsonb NOT NULL,
	"is_ticket" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"login_name" text PRIMARY KEY NOT NULL,
	"seller_id" text,
	"channel_id" text,
	"password_hash" text NOT NULL,
	"is_disabled" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sms_codes" (
	"phone" text PRIMARY KEY NOT NULL,
	"signature" text NOT NULL,
	"tries" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_files" (
	"file_id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"file_type" text NOT NULL,
	"submitted_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_insured" (
	"order_id" text NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"id_type" text NOT NULL,
	"id_number" text NOT NULL,
	"birth_date" date NOT NULL,
	"gender" text NOT NULL,
	"details" jsonb NOT NULL,
	"death_sum" integer DEFAULT 0 NOT NULL,
	"premium_fen" bigint NOT NULL,
	CONSTRAINT "order_insured_order_id_position_pk" PRIMARY KEY("order_id","position")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"endorsed_policy_id" text,
	"status" text NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"seller_id" text NOT NULL,
	"channel_id" text,
	"reference" text,
	"utm" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"referral" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"is_hosted" boolean DEFAULT false NOT NULL,
	"family" text NOT NULL,
	"product_code" text NOT NULL,
	"product_version" text NOT NULL,
	"plan_code" text NOT NULL,
	"start_date" date NOT NULL,
	"end_date" date NOT NULL,
	"cover" jsonb NOT NULL,
	"holder" jsonb NOT NULL,
	"invoice" jsonb,
	"agreed_document_ids" text[] NOT NULL,
	"total_fen" bigint NOT NULL,
	"adjustment" jsonb,
	"draft" jsonb,
	"change" jsonb,
	"refund_account" jsonb,
	"is_deleted" boolean DEFAULT false NOT NULL,
	"is_high_risk" boolean DEFAULT false NOT NULL,
	"open_gates" text[] DEFAULT '{}' NOT NULL,
	"request_hash" text,
	"is_quotation" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"used_at" timestamp with time zone DEFAULT now() NOT NULL,
	"underwritten_at" timestamp with time zone,
	"decline_reason" jsonb,
	"return_url" text,
	"paid_at" timestamp with time zone,
	CONSTRAINT "orders_requestHash_unique" UNIQUE("request_hash"),
	CONSTRAINT "endorsement_names_its_policy" CHECK (("orders"."kind" = 'endorsement') = ("orders"."endorsed_policy_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"order_revision" integer NOT NULL,
	"method" text NOT NULL,
	"account" text NOT NULL,
	"gateway" text,
	"flow" text,
	"amount_fen" bigint NOT NULL,
	"status" text NOT NULL,
	"pay_url" text,
	"gateway_trade_no" text,
	"expires_at" timestamp with time zone NOT NULL,
	"ask_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"paid_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"order_revision" integer NOT NULL,
	"payment_id" text NOT NULL,
	"amount_fen" bigint NOT NULL,
	"reason" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"bank_reference" text,
	"refunded_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "policies" (
	"id" text PRIMARY KEY NOT NULL,
	"policy_no" text NOT NULL,
	"order_id" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"start_date" date NOT NULL,
	"end_date" date NOT NULL,
	"pdf_id" text NOT NULL,
	"original_pdf_id" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"link_code" text NOT NULL,
	"linked_at" timestamp with time zone NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"claimed_at" timestamp with time zone,
	"cancellation" jsonb,
	"cancelled_at" timestamp with time zone,
	CONSTRAINT "policies_policyNo_unique" UNIQUE("policy_no"),
	CONSTRAINT "policies_linkCode_unique" UNIQUE("link_code")
);
--> statement-breakpoint
CREATE TABLE "policy_insured" (
	"policy_id" text NOT NULL,
	"order_id" text NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"id_type" text NOT NULL,
	"id_number" text NOT NULL,
	"birth_date" date NOT NULL,
	"gender" text NOT NULL,
	"details" jsonb NOT NULL,
	"death_sum" integer DEFAULT 0 NOT NULL,
	"premium_fen" bigint NOT NULL,
	"cover_start" date NOT NULL,
	"cover_end" date NOT NULL,
	CONSTRAINT "policy_insured_policy_id_order_id_position_pk" PRIMARY KEY("policy_id","order_id","position")
);
--> statement-breakpoint
CREATE TABLE "prepaid_accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"payer" text NOT NULL,
	"password_hash" text,
	"wrong_tries" integer DEFAULT 0 NOT NULL,
	"locked_until" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "product_versions" (
	"hash" text PRIMARY KEY NOT NULL,
	"source" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_outbox" (
	"id" text PRIMARY KEY NOT NULL,
	"recipient" text NOT NULL,
	"subject" text,
	"body" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_switches" (
	"party" text PRIMARY KEY NOT NULL,
	"behaviour" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_trades" (
	"out_trade_no" text PRIMARY KEY NOT NULL,
	"transaction_id" text NOT NULL,
	"gateway" text NOT NULL,
	"product" text NOT NULL,
	"description" text NOT NULL,
	"amount_fen" bigint NOT NULL,
	"notify_url" text NOT NULL,
	"return_url" text,
	"state" text NOT NULL,
	"refunds" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"paid_at" timestamp with time zone,
	CONSTRAINT "sandbox_trades_transactionId_unique" UNIQUE("transaction_id")
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"id" text PRIMARY KEY NOT NULL,
	"channel_id" text NOT NULL,
	"body" text NOT NULL,
	"tries" integer DEFAULT 0 NOT NULL,
	"last_try" jsonb,
	"delivered_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "widget_chunks" (
	"name" text PRIMARY KEY NOT NULL,
	"gzipped" "bytea" NOT NULL,
	"retired_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "channel_staff" ADD CONSTRAINT "channel_staff_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channels" ADD CONSTRAINT "channels_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_requests" ADD CONSTRAINT "contact_requests_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_photo_files_id_fk" FOREIGN KEY ("photo") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail_entries" ADD CONSTRAINT "trail_entries_order_id_trails_order_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."trails"("order_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trails" ADD CONSTRAINT "trails_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_policy_id_policies_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_files" ADD CONSTRAINT "order_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_files" ADD CONSTRAINT "order_files_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_insured" ADD CONSTRAINT "order_insured_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_endorsed_policy_id_policies_id_fk" FOREIGN KEY ("endorsed_policy_id") REFERENCES "public"."policies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_product_version_product_versions_hash_fk" FOREIGN KEY ("product_version") REFERENCES "public"."product_versions"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_pdf_id_files_id_fk" FOREIGN KEY ("pdf_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_original_pdf_id_files_id_fk" FOREIGN KEY ("original_pdf_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_insured" ADD CONSTRAINT "policy_insured_policy_id_policies_id_fk" FOREIGN KEY ("policy_id") REFERENCES "public"."policies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policy_insured" ADD CONSTRAINT "policy_insured_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "companies_listed_once" ON "companies" USING btree ("id_number") WHERE companies.status = 'listed';--> statement-breakpoint
CREATE UNIQUE INDEX "companies_submitted_once" ON "companies" USING btree ("id_number","name_key","certificate_type") WHERE companies.status = 'awaiting-review';--> statement-breakpoint
CREATE INDEX "export_log_created_at_index" ON "export_log" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "invoices_policy_id_index" ON "invoices" USING btree ("policy_id");--> statement-breakpoint
CREATE INDEX "invoices_status_index" ON "invoices" USING btree ("status");--> statement-breakpoint
CREATE INDEX "ledger_from_account_index" ON "ledger" USING btree ("from_account");--> statement-breakpoint
CREATE INDEX "ledger_to_account_index" ON "ledger" USING btree ("to_account");--> statement-breakpoint
CREATE INDEX "logins_expires_at_index" ON "logins" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "order_files_order_id_index" ON "order_files" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "order_insured_id_number_index" ON "order_insured" USING btree ("id_number");--> statement-breakpoint
CREATE INDEX "order_insured_name_birth_date_index" ON "order_insured" USING btree ("name","birth_date");--> statement-breakpoint
CREATE INDEX "order_insured_birth_date_index" ON "order_insured" USING btree ("birth_date");--> statement-breakpoint
CREATE INDEX "orders_status_start_date_index" ON "orders" USING btree ("status","start_date");--> statement-breakpoint
CREATE INDEX "orders_status_used_at_index" ON "orders" USING btree ("status","used_at");--> statement-breakpoint
CREATE INDEX "orders_channel_id_created_at_id_index" ON "orders" USING btree ("channel_id","created_at","id");--> statement-breakpoint
CREATE INDEX "orders_seller_id_created_at_id_index" ON "orders" USING btree ("seller_id","created_at","id");--> statement-breakpoint
CREATE INDEX "orders_created_at_id_index" ON "orders" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "orders_channel_id_reference_index" ON "orders" USING btree ("channel_id","reference");--> statement-breakpoint
CREATE INDEX "orders_endorsed_policy_id_index" ON "orders" USING btree ("endorsed_policy_id");--> statement-breakpoint
CREATE INDEX "orders_holder_id_number" ON "orders" USING btree (("holder"->>'idNumber'));--> statement-breakpoint
CREATE INDEX "orders_holder_mobile" ON "orders" USING btree (("holder"->>'mobile'));--> statement-breakpoint
CREATE INDEX "orders_draft_id_numbers" ON "orders" USING gin (jsonb_path_query_array(draft, '$.salInsuredList[*].idNumber')) WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "payments_order_id_index" ON "payments" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "payments_ask_at_index" ON "payments" USING btree ("ask_at");--> statement-breakpoint
CREATE INDEX "refunds_payment_id_index" ON "refunds" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "refunds_order_id_index" ON "refunds" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "refunds_status_index" ON "refunds" USING btree ("status");--> statement-breakpoint
CREATE INDEX "policies_order_id_index" ON "policies" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "policy_insured_id_number_index" ON "policy_insured" USING btree ("id_number");--> statement-breakpoint
CREATE INDEX "policy_insured_name_birth_date_index" ON "policy_insured" USING btree ("name","birth_date");--> statement-breakpoint
CREATE INDEX "policy_insured_birth_date_index" ON "policy_insured" USING btree ("birth_date");