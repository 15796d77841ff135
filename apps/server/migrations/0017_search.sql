CREATE TABLE "search_entries" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"policy_id" text,
	"created_at" timestamp with time zone NOT NULL,
	"tags" text[] NOT NULL,
	"names" text[] NOT NULL,
	"parts" text[] NOT NULL,
	"numbers" text[] NOT NULL
);
--> statement-breakpoint
DROP INDEX "orders_draft_id_numbers";--> statement-breakpoint
ALTER TABLE "search_entries" ADD CONSTRAINT "search_entries_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "search_entries_order_id_index" ON "search_entries" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "search_entries_terms" ON "search_entries" USING gin ("tags","parts","numbers") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "orders_product_version_index" ON "orders" USING btree ("product_version");--> statement-breakpoint
-- Text as it is compared: with no case, width, accents, spaces or punctuation. Null if nothing is left.
CREATE FUNCTION search_fold(typed text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT nullif(left(lower(regexp_replace(normalize(typed, NFKD),
    '[\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u0300-\u036f\u2000-\u206f\u3001-\u3003\u3008-\u3011\u30fb]', '', 'g')), 100), '')
$$;
--> statement-breakpoint
-- The spans of 2, 8, 32, 128 and 512 days that hold a moment, or those that lie `back` spans before.
CREATE FUNCTION search_spans(at timestamptz, back int) RETURNS text[] LANGUAGE sql STABLE PARALLEL SAFE AS $$
  SELECT array(SELECT days || 'd' || floor(extract(epoch FROM at) / 86400 / days) - back FROM unnest('{2,8,32,128,512}'::int[]) AS days)
$$;
--> statement-breakpoint
-- Every run of one, two or three characters. The bounds are beyond any real list, and keep a draft of noise cheap.
CREATE FUNCTION search_parts(names text[]) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT array(
    SELECT DISTINCT substr(name, start, size) COLLATE "C"
    FROM (SELECT name, sum(length(name)) OVER (ROWS UNBOUNDED PRECEDING) AS so_far FROM unnest(names) AS name) AS counted,
      unnest('{1,2,3}'::int[]) AS size, generate_series(1, length(name) - size + 1) AS start
    WHERE so_far <= 300000 LIMIT 100000)
$$;
--> statement-breakpoint
-- Writes what these orders, and their policies, are found by. Its plan is kept, and must still do once the tables have grown.
CREATE FUNCTION index_orders(ids text[]) RETURNS void LANGUAGE plpgsql SET jit = off SET enable_seqscan = off AS $$
BEGIN
  INSERT INTO search_entries AS entry (id, order_id, policy_id, created_at, tags, names, parts, numbers)
  SELECT record.id, orders.id, record.policy_id, orders.created_at,
    array_remove(ARRAY[
      CASE WHEN record.is_order THEN CASE orders.kind WHEN 'new' THEN 'orders' ELSE 'endorsements' END END,
      CASE WHEN orders.draft IS NOT NULL THEN 'quotations' END,
      CASE WHEN record.policy_id IS NOT NULL THEN 'policies' END,
      'seller:' || orders.seller_id, 'channel:' || orders.channel_id
    ], NULL) || search_spans(orders.created_at, 0),
    known.names, search_parts(known.names), known.numbers
  FROM orders,
    LATERAL (SELECT count(*), min(id) AS id FROM policies WHERE order_id = orders.id) AS own,
    LATERAL (
      SELECT orders.id, true AS is_order, CASE own.count WHEN 1 THEN own.id END AS policy_id
      UNION ALL SELECT id, false, id FROM policies WHERE order_id = orders.id AND own.count > 1
    ) AS record,
    LATERAL (
      WITH its_policies AS (
        SELECT id, policy_no FROM policies WHERE order_id = orders.id AND record.is_order
        UNION ALL SELECT id, policy_no FROM policies WHERE id = record.id
      ), people (name, id_number, details) AS (
        SELECT person->>'name', person->>'idNumber', person FROM (
          SELECT orders.holder
          UNION ALL SELECT holder FROM orders AS later WHERE endorsed_policy_id = record.policy_id AND status = 'issued'
          UNION ALL SELECT jsonb_array_elements(list)
          FROM unnest(ARRAY[orders.draft->'salInsuredList', orders.change->'leavers', orders.change->'renamed']) AS list
          WHERE jsonb_typeof(list) = 'array'
        ) AS listed (person)
        UNION ALL SELECT name, id_number, details FROM order_insured WHERE order_id = orders.id AND record.is_order
        UNION ALL SELECT name, id_number, details FROM policy_insured WHERE policy_id = ANY(array(SELECT id FROM its_policies))
      )
      SELECT
        array_remove(array(SELECT search_fold(typed) FROM (
          SELECT DISTINCT unnest(ARRAY[name, details->>'pinyin', details->>'englishName', details->>'contactName']) FROM people
        ) AS given (typed)), NULL) AS names,
        array_remove(array(SELECT search_fold(typed) FROM (
          SELECT unnest(ARRAY[id_number, details->>'passportNumber', details->>'mobile']) FROM people
          UNION SELECT unnest(ARRAY[orders.id, orders.order_no, orders.reference, orders.referral->>'staffNo'])
          UNION SELECT policy_no FROM its_policies
          UNION SELECT policy_no FROM policies WHERE id = orders.endorsed_policy_id
        ) AS given (typed)), NULL) AS numbers
    ) AS known
  WHERE orders.id = ANY(ids) AND NOT orders.is_deleted
  ON CONFLICT (id) DO UPDATE
    SET policy_id = excluded.policy_id, tags = excluded.tags, names = excluded.names, parts = excluded.parts, numbers = excluded.numbers
    WHERE (entry.tags, entry.names, entry.numbers) <> (excluded.tags, excluded.names, excluded.numbers);
END
$$;
--> statement-breakpoint
SELECT index_orders(array_agg(id)) FROM orders GROUP BY left(order_no, 4);
