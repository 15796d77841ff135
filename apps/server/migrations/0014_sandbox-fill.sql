CREATE TABLE "sandbox_fill" (
	"is_only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"state" text NOT NULL,
	"percent" integer DEFAULT 0 NOT NULL,
	"alive_at" timestamp with time zone DEFAULT now() NOT NULL
);
