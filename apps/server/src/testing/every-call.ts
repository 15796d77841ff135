import * as exported from '@baodan/api-client';
import * as office from '@baodan/api-client/internal/office';
import { post } from './upload';

const contract = { ...exported, ...office };

export const nameOf = (call) => Object.keys(contract).find((name) => contract[name] === call);

/** Makes a call with those of `values` that it takes. */
export async function callWith(server, { call, input: schema }, path, headers, values) {
  const input = Object.fromEntries(
    Object.keys(schema.fields).flatMap((key) =>
      values[key] === undefined ? [] : [[key, values[key]]],
    ),
  );
  const to = path.replace(/\{(\w+)\}/g, (_, key) => input[key] ?? values.policyId);
  const { multipartFile, ...fields } = input;
  const response = await (call.body === 'multipart'
    ? post(server, to, multipartFile, fields, headers)
    : call.method === 'GET'
      ? fetch(`${server.url}${to}?${new URLSearchParams(input)}`, { headers })
      : fetch(`${server.url}${to}`, {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...headers },
          body: JSON.stringify(input),
        }));
  const text = await response.text();
  const isFile = response.headers.has('content-disposition');
  const { status } = response;
  return {
    name: nameOf(call),
    text,
    status,
    isFile,
    code: isFile ? '00' : JSON.parse(text).returnCode,
  };
}
