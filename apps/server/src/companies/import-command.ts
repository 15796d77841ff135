import { messageFor } from '@baodan/validators/messages';
import { readFile } from 'node:fs/promises';
import { openDataFolder } from '../startup/data-folder';
import { readSettings } from '../startup/settings';
import { StartupError } from '../startup/startup-error';
import { importCompanies, type ImportReport } from './import-companies';
import { NotACompanyList } from './read-csv';

export const IMPORT_HELP = `
The first line names the columns, in English or Chinese:
  Name,Credit code[,Type]    企业名称,统一社会信用代码[,证件类型]
Type is 1 (credit code, the default), 2 (business licence), 3 (organisation code)
or 4 (tax registration). A company whose number is in the library is renamed.

Bad lines are reported and left out, and the exit code is then 1.
Stop the server first: only one process may use BAODAN_DATA_DIR.`;

function print(file: string, { added, updated, unchanged, rejected, problems }: ImportReport) {
  for (const problem of problems) {
    console.error(`${file}:${problem.line}: ${problem.severity}: ${messageFor(problem, 'en-us')}`);
  }
  console.log(`${added} added, ${updated} updated, ${unchanged} unchanged, ${rejected} left out.`);
}

export async function importCommand(file: string): Promise<void> {
  const { dataDir } = readSettings(process.env);
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot read ${file} (${error.code}). Give the path of a CSV file.`);
  });
  const { db, close } = await openDataFolder(dataDir);
  try {
    const report = await importCompanies(db, bytes);
    print(file, report);
    if (report.rejected > 0) process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof NotACompanyList)) throw error;
    throw new StartupError(`Cannot import ${file}. ${error.message}`);
  } finally {
    await close();
  }
}
