import { sql } from 'drizzle-orm';
import { pgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/test-server';
import { sealedText } from '../sealing/columns';
import { afterCommit } from './after-commit';
import { prepared } from './prepared';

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
