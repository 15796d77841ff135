import {
  recognizeBusinessLicence,
  recognizeFoodLicence,
  recognizePeople,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { Refusal } from '../http/refusal';

function notInstalled(): never {
  throw new Refusal('refused', {
    zh: '本服务器未安装图片识别，请手动输入',
    en: 'This server has no recognition installed. Type the details instead.',
  });
}

export const recognitionOperations = [
  operation(recognizePeople, notInstalled),
  operation(recognizeBusinessLicence, notInstalled),
  operation(recognizeFoodLicence, notInstalled),
];
