import { sql } from 'drizzle-orm';
import { integer, jsonb, pgTable, timestamp } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/test-server';
import { sealedText } from '../sealing/columns';
import { afterCommit } from './after-commit';
import { prepared, preparedWrite } from './prepared';

const server = useServer();

test('a prepared statement seals each value afresh, in a transaction and outside one', async () => {
  const { db } = server.context;
  const notes = pgTable('notes', { note: sealedText() });
  await db.execute(sql`create table notes (note text)`);
  const add = prepared((on) => on.insert(notes).values({ note: sql.placeholder('note') }));
  await add(db, { note: '林晓棠' });
  await db.transaction((tx) => add(tx, { note: '周启明' }));
  await add(db, { note: null });
  const rows = await db
    .select({ note: notes.note, isSealed: sql`note like 'sealed:%'` })
    .from(notes);
  expect(rows).toEqual([
    { note: '林晓棠', isSealed: true },
    { note: '周启明', isSealed: true },
    { note: null, isSealed: null },
  ]);
});

test('a prepared write stores each row’s own values, and the defaults of the columns that it leaves out', async () => {
  const { db } = server.context;
  const columns = {
    size: integer().default(7),
    at: timestamp(),
    tags: jsonb(),
    note: sealedText(),
  };
  const rows = pgTable('rows', columns);
  await db.execute(sql`create table rows (size int, at timestamp, tags jsonb, note text)`);
  const add = preparedWrite((on, row) => on.insert(rows).values(row).returning());
  const full = { size: 1, at: new Date('2027-01-01T00:00Z'), tags: ['a'], note: '林晓棠' };
  const empty = { size: null, at: null, tags: null, note: null };
  expect(await add(db, full)).toEqual([full]);
  expect(await add(db, empty)).toEqual([empty]);
  await db.execute(sql`alter table rows alter size set default 7`);
  expect(await add(db, { ...full, size: undefined })).toEqual([{ ...full, size: 7 }]);
  expect(await db.$count(rows, sql`tags is null`)).toBe(1);
});

test('what waits for a commit runs after it, and never for a transaction that fails', async () => {
  const { db } = server.context;
  const ran = [];
  const failing = db.transaction(async (tx) => {
    afterCommit(tx, () => ran.push('undone'));
    tx.rollback();
  });
  await expect(failing).rejects.toThrow();
  await db.transaction(async (tx) => {
    await tx.transaction(async (inner) => afterCommit(inner, () => ran.push('after')));
    ran.push('within');
  });
  expect(ran).toEqual(['within', 'after']);
});
