ALTER TABLE "verification_codes" ADD COLUMN "endorsement_id" text;--> statement-breakpoint
ALTER TABLE "verification_codes" ADD COLUMN "whole_id" text;--> statement-breakpoint
ALTER TABLE "verification_codes" ADD CONSTRAINT "verification_codes_endorsement_id_orders_id_fk" FOREIGN KEY ("endorsement_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "verification_codes" ADD CONSTRAINT "verification_codes_whole_id_files_id_fk" FOREIGN KEY ("whole_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "verification_codes_endorsement_id_index" ON "verification_codes" USING btree ("endorsement_id");