CREATE SEQUENCE "public"."order_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 90000000 START WITH 1 CACHE 1;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "order_no" text DEFAULT (nextval('order_numbers') * 55623059 % 90000000 + 10000000)::text NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_orderNo_unique" UNIQUE("order_no");