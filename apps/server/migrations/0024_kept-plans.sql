-- An SQL function that cannot be inlined is planned again by each statement that calls it. These keep their plans.
CREATE OR REPLACE FUNCTION search_spans(at timestamptz, back int) RETURNS text[] LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
BEGIN
  RETURN array(SELECT days || 'd' || floor(extract(epoch FROM at) / 86400 / days) - back FROM unnest('{2,8,32,128,512}'::int[]) AS days);
END
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION search_parts(names text[]) RETURNS text[] LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN array(
    SELECT DISTINCT substr(name, start, size) COLLATE "C"
    FROM (SELECT name, sum(length(name)) OVER (ROWS UNBOUNDED PRECEDING) AS so_far FROM unnest(names) AS name) AS counted,
      unnest('{1,2,3}'::int[]) AS size, generate_series(1, length(name) - size + 1) AS start
    WHERE so_far <= 300000 LIMIT 100000);
END
$$;
--> statement-breakpoint
-- Left to choose, PostgreSQL plans it afresh for each order, which takes four times as long as running it.
ALTER FUNCTION index_orders(text[]) SET plan_cache_mode = force_generic_plan;
