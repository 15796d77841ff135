import { SignPdf } from '@signpdf/signpdf';
import { DEFAULT_BYTE_RANGE_PLACEHOLDER, SIG_FLAGS, Signer } from '@signpdf/utils';
import { ObjectIdentifier, OctetString } from 'asn1js';
import { createHash, subtle } from 'node:crypto';
import * as cms from 'pkijs';
import { recalling } from './recall';
import type { Signatory } from './signatory';

const OID = { contentType: '1.2.840.113549.1.9.3', messageDigest: '1.2.840.113549.1.9.4' };

/** For the signature itself, beside the certificates. */
const SPARE_BYTES = 4_096;

/** Leaves room on the last page for an unseen signature. signpdf's own helper demands pdfkit 0.11. */
export function leaveRoomToSign(doc: PDFKit.PDFDocument, { certificates }: Signatory): void {
  const size = certificates.reduce((sum, { length }) => sum + length, SPARE_BYTES);
  const signature = doc.ref({
    ...{ Type: 'Sig', Filter: 'Adobe.PPKLite', SubFilter: 'adbe.pkcs7.detached' },
    ByteRange: [0, ...Array<string>(3).fill(DEFAULT_BYTE_RANGE_PLACEHOLDER)],
    Contents: Buffer.alloc(size),
    M: new Date(),
  });
  const field = doc.ref({
    ...{ Type: 'Annot', Subtype: 'Widget', FT: 'Sig', Rect: [0, 0, 0, 0] },
    // pdfkit writes a plain string as a name.
    T: new String('Signature'),
    V: signature,
    P: doc.page.dictionary,
  });
  (doc.page.annotations as unknown[]).push(field);
  // The form that pdfkit starts asks readers to redraw its fields, which would count as a change.
  // It will start none until it has a font, though this one is never drawn with.
  const { _root } = doc.font('Courier').initForm() as unknown as {
    _root: { data: { AcroForm: { data: object } } };
  };
  _root.data.AcroForm.data = {
    Fields: [field],
    SigFlags: SIG_FLAGS.SIGNATURES_EXIST | SIG_FLAGS.APPEND_ONLY,
    DR: { Font: {} },
  };
  for (const part of [signature, field]) part.end(undefined);
}

const RSA = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };

const parse = async ({ key, certificates }: Signatory) => ({
  certificates: certificates.map((der) => cms.Certificate.fromBER(new Uint8Array(der))),
  key: await subtle.importKey('pkcs8', new Uint8Array(key), RSA, false, ['sign']),
});

/** Parsing costs more than signing. A key is known by its certificates. */
const recall = recalling<ReturnType<typeof parse>>(1);

/** With pkijs, since signpdf's own signer spoils the signature if the certificate's issuer has a Chinese name. */
class CmsSigner extends Signer {
  constructor(private readonly signatory: Signatory) {
    super();
  }

  override async sign(content: Buffer): Promise<Buffer> {
    const name = Buffer.concat(this.signatory.certificates).toString('base64');
    const { certificates, key } = await recall(name, () => parse(this.signatory));
    const { issuer, serialNumber } = certificates[0] as cms.Certificate;
    const digest = createHash('sha256').update(content).digest();
    const attributes = [
      { type: OID.contentType, values: [new ObjectIdentifier({ value: cms.ContentInfo.DATA })] },
      { type: OID.messageDigest, values: [new OctetString({ valueHex: digest })] },
    ].map((attribute) => new cms.Attribute(attribute));
    const signed = new cms.SignedData({
      version: 1,
      certificates,
      encapContentInfo: new cms.EncapsulatedContentInfo({ eContentType: cms.ContentInfo.DATA }),
      signerInfos: [
        new cms.SignerInfo({
          version: 1,
          sid: new cms.IssuerAndSerialNumber({ issuer, serialNumber }),
          signedAttrs: new cms.SignedAndUnsignedAttributes({ type: 0, attributes }),
        }),
      ],
    });
    await signed.sign(key, 0, RSA.hash);
    const envelope = {
      contentType: cms.ContentInfo.SIGNED_DATA,
      content: signed.toSchema(true) as unknown,
    };
    return Buffer.from(new cms.ContentInfo(envelope).toSchema().toBER());
  }
}

export const signPdf = (pdf: Buffer, signatory: Signatory) =>
  new SignPdf().sign(pdf, new CmsSigner(signatory));
