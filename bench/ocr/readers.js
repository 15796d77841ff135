import assert from 'node:assert';

/** For each kind of document, a function that has the server at `url` read a picture of one. */
export function readersAt(url) {
  const post = async (path, body, headers) =>
    (await fetch(url + path, { method: 'POST', body, headers })).json();

  async function ask(path, input) {
    const reply = await post(path, JSON.stringify(input), { 'content-type': 'application/json' });
    if (reply.success) return reply.content;
    assert.equal(reply.content?.problems[0].code, 'image.nothingFound', reply.returnMsg);
  }

  const person = (imageType) => async (picture) => {
    const list = [{ imageType, imageBase64: picture.toString('base64') }];
    return (await ask('/api/certificate/analysisImages', list))?.[0];
  };

  const licence = (path) => async (picture) => {
    const body = new FormData();
    body.append('multipartFile', new Blob([picture]), 'licence.jpg');
    const { content: pictureUrl } = await post('/api/file/upload', body);
    return ask(path, { pictureUrl, discard: true });
  };

  return {
    idCard: person('face'),
    passport: person('passport'),
    businessLicence: licence('/api_xxpl/businessLicense'),
    foodLicence: licence('/api_xxpl/ocrFoodBlicense'),
  };
}
