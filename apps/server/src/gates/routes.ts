import * as contract from '@baodan/api-client';
import { checkImage, chinaDate, listErrors } from '@baodan/validators';
import { operation } from '../http/operation';
import { refuseIfAny } from '../http/refusal';
import {
  describeFiles,
  fileWithOrder,
  handInSupplements,
  removeFiles,
  zipFiles,
} from './order-files';
import { acknowledge, describeRepeats, describeRisk } from './pass-gates';
import { printRiskNotice, printRiskReport } from './risk-report';

export const gateOperations = [
  operation(contract.checkRisk, describeRisk),
  operation(contract.acknowledgeRisk, acknowledge),
  operation(contract.checkRepeatCover, describeRepeats),
  operation(contract.getRiskReport, printRiskReport),
  operation(contract.getRiskNotice, printRiskNotice),
  operation(contract.uploadOrderFile, fileWithOrder),
  operation(contract.uploadMaterial, (context, upload, caller) =>
    fileWithOrder(context, { ...upload, fileType: 'material' }, caller),
  ),
  operation(contract.uploadSupplement, (context, upload, caller) =>
    fileWithOrder(context, { ...upload, fileType: 'supplement' }, caller),
  ),
  operation(contract.submitSupplements, handInSupplements),
  operation(contract.removeOrderFile, removeFiles),
  operation(contract.removeOrderFiles, removeFiles),
  operation(contract.zipOrderFiles, zipFiles),
  operation(contract.listOrderFiles, describeFiles),
  operation(contract.findSeal, async ({ recognizer, now }, { multipartFile }) => {
    const bytes = new Uint8Array(await multipartFile.arrayBuffer());
    refuseIfAny(listErrors('', { multipartFile: checkImage(bytes) }));
    return recognizer.read({ kind: 'seal', bytes, today: chinaDate(now()) }, 'multipartFile');
  }),
];
