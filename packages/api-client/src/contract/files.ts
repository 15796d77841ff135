import type { Call } from './call';

/** Takes a JPEG or PNG and answers with its path. It is erased after an hour, unless it is filed. */
export const uploadPicture: Call<{ multipartFile: Blob }, string> = {
  method: 'POST',
  paths: ['/api/file/upload'],
  access: 'anyone',
  body: 'multipart',
};

/** A stored file, by a link that another call gave. */
export const downloadFile: Call<{ id: string; expires: string; signature: string }, File> = {
  method: 'GET',
  paths: ['/api/file/download/{id}'],
  access: 'signed-link',
  reply: 'file',
};
