import type { Call } from './call';

/** Takes a JPEG or PNG and answers with its path. It is erased after an hour, unless it is filed. */
export const uploadPicture: Call<{ multipartFile: Blob }, string> = {
  method: 'POST',
  paths: ['/api/file/upload'],
  access: 'anyone',
  body: 'multipart',
};
