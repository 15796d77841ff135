import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** Runs one statement, and gives its rows. */
export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text, values)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** Makes a database beside the one at `url`, empty or as a copy of it. Gives its address. */
export async function createDatabase(url, { copy = false } = {}) {
  const name = `db_${randomUUID().replaceAll('-', '')}`;
  const template = copy ? new URL(url).pathname.slice(1) : 'template0';
  await query(new URL('/postgres', url).href, `create database ${name} template ${template}`);
  return new URL(`/${name}`, url).href;
}
