import { downloadFile, uploadPicture } from '@baodan/api-client';
import { operation } from '../http/operation';
import { sendStoredFile } from './store-file';
import { receivePicture } from './uploads';

export const fileOperations = [
  operation(uploadPicture, receivePicture),
  operation(downloadFile, sendStoredFile),
];
