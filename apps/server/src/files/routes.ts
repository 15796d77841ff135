import { uploadPicture } from '@baodan/api-client';
import { operation } from '../http/operation';
import { receivePicture } from './uploads';

export const fileOperations = [operation(uploadPicture, receivePicture)];
