import { Unreadable } from './unreadable';

function decode(bytes: Uint8Array, encoding: string, fatal = true): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its byte-order mark, or by the zero beside every digit and separator. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 2_000);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => head.filter((byte, at) => at % 2 === side && !byte).length,
  );
  if (Math.abs(even - odd) > head.length / 10) return odd > even ? 'utf-16le' : 'utf-16be';
}

const telltales = (text = '') =>
  text.slice(0, 5_000).match(/姓名|身[份分]|[证證护護]|[男女]/g)?.length ?? 0;

/** What Windows calls ANSI, which depends on where the machine was set up. */
function decodeAnsi(bytes: Uint8Array): string | undefined {
  const [mainland, taiwan] = [decode(bytes, 'gb18030'), decode(bytes, 'big5')];
  if (telltales(taiwan) > telltales(mainland)) return taiwan;
  // Müller read as Chinese is M黮ler: never two characters together, as any Chinese name has.
  const lenient = mainland ?? decode(bytes, 'gb18030', false);
  if (/(?<![a-z])\p{Script=Han}{2}/iu.test(lenient ?? '')) return lenient;
  return decode(bytes, 'windows-1252');
}

/** A few Chinese names in GB18030 can happen to be valid UTF-8, as Cyrillic and stray symbols. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
  const text = decode(bytes, 'utf-8');
  const isOdd = text && !/\p{Script=Han}/u.test(text) && /[\u0370-\u07ff]/.test(text);
  return isOdd &&
    bytes.length < 2_000 &&
    !/[\u0400-\u04ff]{3}/.test(text) &&
    decode(bytes, 'gb18030')
    ? undefined
    : text;
}

/** Text in any encoding that Excel, WPS or an HR system writes. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const decoded = utf16
    ? decode(bytes, utf16, false)
    : isMarkedUtf8
      ? decode(bytes, 'utf-8', false)
      : (decodeUtf8(bytes) ?? decodeAnsi(bytes));
  // Old exports end with Ctrl-Z, or are padded with zeros.
  const text = decoded
    ?.slice(0, -512)
    .concat(decoded.slice(-512).replaceAll('\0', '').replaceAll('\x1a', ''));
  if (text === undefined || text.includes('\0') || text.startsWith('%PDF'))
    throw new Unreadable('list.notASheet');
  return text;
}
