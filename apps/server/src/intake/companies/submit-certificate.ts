import type { addCertificate, CertificateInput } from '@baodan/api-client';
import { checkCompanyCertificate, cleanIdNumber, cleanName, listErrors } from '@baodan/validators';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/one';
import { randomId } from '../../platform/database/random-id';
import { stamp } from '../../platform/database/stamp';
import { fileUpload, findUpload } from '../../platform/files/uploads';
import type { Handler } from '../../platform/http/operation';
import { refuseIfAny } from '../../platform/http/refusal';
import type { Context } from '../context';
import { selectListed } from './library';
import { nameKey } from './name-key';
import { AWAITS_REVIEW, companies } from './tables';
import { toInfo } from './wire';

function readCertificate({ enterpriseName, idType, idNo, idPhoto }: CertificateInput) {
  const certificate = {
    name: cleanName(enterpriseName),
    certificateType: idType,
    idNumber: cleanIdNumber(idNo),
    photo: idPhoto,
  };
  const { name, certificateType, idNumber, photo } = checkCompanyCertificate(certificate);
  refuseIfAny(
    listErrors('', {
      enterpriseName: name,
      idType: certificateType,
      idNo: idNumber,
      idPhoto: photo,
    }),
  );
  return { ...certificate, nameKey: nameKey(certificate.name) };
}

/** Anyone may call this, so it never changes the library: what is new waits beside it for review. */
export const submitCertificate: Handler<Context, typeof addCertificate> = async (
  context,
  input,
) => {
  const certificate = readCertificate(input);
  const isSame = [
    eq(companies.idNumber, certificate.idNumber),
    eq(companies.nameKey, certificate.nameKey),
  ];
  return context.db.transaction(async (tx) => {
    await findUpload({ db: tx, now: context.now }, certificate.photo, 'idPhoto');
    const [listed] = await selectListed(tx, ...isSame);
    if (listed) return toInfo(listed);

    const [added] = await tx
      .insert(companies)
      .values({
        ...certificate,
        id: randomId(),
        status: 'awaiting-review',
        source: 'certificate',
        claimedSellerId: input.userId,
        createdAt: stamp(context.now()),
      })
      .onConflictDoNothing()
      .returning();
    if (added) {
      await fileUpload(tx, certificate.photo);
      return toInfo(added);
    }
    const isSameType = eq(companies.certificateType, certificate.certificateType);
    const addedBefore = and(AWAITS_REVIEW, isSameType, ...isSame);
    return toInfo(await one(tx.select().from(companies).where(addedBefore)));
  });
};
