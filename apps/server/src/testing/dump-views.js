import { createHash } from 'node:crypto';
import { membersOf, ok } from './portal.js';

/** The rows in each table. `run` gives the rows of a statement. */
export async function rowCounts(run) {
  const counts = {};
  for (const { name } of await run(
    "select tablename as name from pg_tables where schemaname = 'public' order by 1",
  ))
    [{ count: counts[name] }] = await run(`select count(*)::int as count from public."${name}"`);
  return counts;
}

const hashAt = async (url) =>
  createHash('sha256')
    .update(new Uint8Array(await (await fetch(url)).arrayBuffer()))
    .digest('hex');

/** What users see of a dump's data, with the login and tokens that they were given before it was made. */
export async function viewsOf(server, { login, policyNos, orders }) {
  const seller = { ask: (path, body) => server.ask(path, body, login) };
  const views = { policies: [], orders: [] };
  for (const policyNo of policyNos) {
    const link = seller.ask('/api/authorization/policyOperation/exportPolicy', { policyNo });
    const members = await membersOf(seller, policyNo, '2027-02-03');
    const later = await membersOf(seller, policyNo, '2027-07-01');
    const [before, after] = [members, later].map((list) => list.map(({ name }) => name).join());
    views.policies.push({ pdf: await hashAt(await ok(link)), before, after });
  }
  for (const { policyId, token } of orders) {
    const read = (path, body) => ok(server.ask(path, body, token));
    const { status, salPolicy, salInsuredList } = await read('/api/policy/getPolicyInfo', {
      policyId,
    });
    const kinds = await read(`/api/file/queryFileTypes?policyId=${policyId}`);
    const files = await Promise.all(
      kinds.flatMap(({ files }) => files.map(({ url }) => hashAt(url))),
    );
    const people = salInsuredList.map(({ idNumber }) => idNumber).join();
    views.orders.push({ status, premium: salPolicy.totalPremium, people, files: files.join() });
  }
  return views;
}
