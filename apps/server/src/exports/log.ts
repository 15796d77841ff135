import { one } from '../database/one';
import type { Database } from '../database/open-database';
import { randomId } from '../database/random-id';
import { identityOf } from '../logins/log-in';
import type { Viewer } from '../logins/viewer';
import { exportLog } from './tables';

export const signatureOf = (viewer: Viewer) => `${viewer.role} ${identityOf(viewer).name}`;

export const logExport = (db: Database, viewer: Viewer, what: string, subjects: string[]) =>
  one(
    db
      .insert(exportLog)
      .values({ id: randomId(), by: signatureOf(viewer), what, subjects })
      .returning(),
  );
