import { writeFile } from 'node:fs/promises';
import pg from 'pg';
import { query } from '../../apps/server/src/testing/databases.js';

/** What the official image does on its first start: it makes the database, and asks everyone for the password. */
export async function initialise({ url }, { POSTGRES_USER, POSTGRES_PASSWORD, POSTGRES_DB }) {
  await query(url, `alter user ${POSTGRES_USER} password ${pg.escapeLiteral(POSTGRES_PASSWORD)}`);
  await query(url, `create database ${POSTGRES_DB}`);
  const [{ hba_file: file }] = await query(url, 'show hba_file');
  await writeFile(file, 'host all all 127.0.0.1/32 scram-sha-256\n');
  await query(url, 'select pg_reload_conf()');
}
