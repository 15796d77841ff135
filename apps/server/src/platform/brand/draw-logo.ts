import type { ResvgRenderOptions } from '@resvg/resvg-wasm';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { say, type Localized } from '../localized';
import { sha256 } from '../secrets/sha256';
import type { Logo } from './brand';
import { pngOnWhite } from './on-white';

// A logo is drawn once, by a renderer that has no network, files or scripts, and only the drawing is
// ever shown. PDFs and most mail readers could not show an SVG anyway.

const MOST_LOGO_BYTES = 2 * 2 ** 20;
const MOST_PIXELS = 4096 * 4096;
/** Four times the size at which they are shown. */
const BOXES = { logo: { width: 720, height: 144 }, icon: { width: 64, height: 64 } };

export type LogoShape = keyof typeof BOXES;

export class UnfitLogo extends Error {
  constructor(readonly words: Localized) {
    super(words.en);
  }
}

const NO_PICTURE = say(
  '不是 PNG、JPEG 或 SVG 图片，或已损坏。请重新导出为 PNG',
  'is not a PNG, JPEG or SVG picture, or is damaged. Export it again as a PNG',
);
const TOO_LARGE = say(
  '超过 2 MB 或 1600 万像素。请缩小到约 800 像素宽',
  'is over 2 MB or 16 megapixels. Export it about 800 pixels wide',
);
const BLANK = say(
  '在白底上看不到内容。白色的标志请换用深色版本；印刷用（CMYK）或损坏的图片请重新导出为 PNG',
  'shows nothing on white. If it is white, use its dark version. If it is for print (CMYK) or damaged, export it again as a PNG',
);
const LINKED = say(
  '引用了另一张图片，服务器不会读取。请嵌入该图片，或导出为 PNG',
  'links to another picture, which the server does not fetch. Embed that, or export it as a PNG',
);

const { resolve } = createRequire(import.meta.url);

async function loadRenderer() {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  // It starts once in a process, which may hold this module twice, as a test runner's does.
  await initWasm(readFile(resolve('@resvg/resvg-wasm/index_bg.wasm'))).catch((error: Error) => {
    if (!error.message.startsWith('Already initialized')) throw error;
  });
  return Resvg;
}

let renderer: ReturnType<typeof loadRenderer> | undefined;

type Size = Pick<Logo, 'width' | 'height'>;

/** From its first frame header. */
function jpegSize(bytes: Buffer, at = 2): Size {
  const marker = bytes.readUInt16BE(at);
  return marker >= 0xffc0 && marker <= 0xffc2
    ? { height: bytes.readUInt16BE(at + 5), width: bytes.readUInt16BE(at + 7) }
    : jpegSize(bytes, at + 2 + bytes.readUInt16BE(at + 2));
}

const framing = ({ width, height }: Size, type: string, bytes: Uint8Array) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
  `<image width="${width}" height="${height}" href="data:image/${type};base64,${Buffer.from(bytes).toString('base64')}"/></svg>`;

/** Judged by content, since people rename files. */
const rasterTypeOf = (bytes: Buffer) =>
  ({ '8950': 'png', ffd8: 'jpeg' })[bytes.toString('hex', 0, 2)];

function asSvg(bytes: Buffer): string {
  const type = rasterTypeOf(bytes);
  if (!type) return new TextDecoder().decode(bytes).trim();
  const size =
    type === 'png'
      ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) }
      : jpegSize(bytes);
  if (size.width * size.height > MOST_PIXELS) throw new UnfitLogo(TOO_LARGE);
  return framing(size, type, bytes);
}

/** Words that were not turned into outlines are set in the PDFs' font. */
async function fontsFor(svg: string): Promise<ResvgRenderOptions['font']> {
  const files = ['400Regular/NotoSansSC_400Regular.ttf', '700Bold/NotoSansSC_700Bold.ttf'];
  const reading = (svg.includes('<text') ? files : []).map((file) =>
    readFile(resolve(`@expo-google-fonts/noto-sans-sc/${file}`)),
  );
  return { fontBuffers: await Promise.all(reading) };
}

async function draw(
  Resvg: Awaited<ReturnType<typeof loadRenderer>>,
  bytes: Buffer,
  shape: LogoShape,
): Promise<Logo> {
  const svg = asSvg(bytes);
  if (/<image\b[^>]*href=["'](?!data:)/.test(svg)) throw new UnfitLogo(LINKED);
  const font = await fontsFor(svg);
  const given = new Resvg(svg, { font });

  const box = BOXES[shape];
  const hasPixels = svg.includes('<image');
  // Pixels gain nothing but bytes by being enlarged.
  const most = rasterTypeOf(bytes) ? 1 : Infinity;
  const zoom = Math.min(box.width / given.width, box.height / given.height, most);
  const render = (source: string, value: number) =>
    new Resvg(source, { font, fitTo: { mode: 'zoom', value } }).render();
  // The renderer skips pixels when it shrinks by more than half, so a large picture goes in steps.
  let halvings = hasPixels ? Math.min(4, Math.max(0, Math.ceil(-Math.log2(zoom)) - 1)) : 0;
  let drawn = render(svg, zoom * 2 ** halvings);
  for (; halvings > 0; halvings--) drawn = render(framing(drawn, 'png', drawn.asPng()), 0.5);
  if (shape === 'icon') drawn = render(framing(box, 'png', drawn.asPng()), 1);

  // The pixels come multiplied by their opacity, so a white one has every part equal to that.
  const { pixels, width, height } = drawn;
  if (!pixels.some((part, at) => (pixels[at | 3] ?? 0) - part > 24)) throw new UnfitLogo(BLANK);
  const png = Buffer.from(drawn.asPng());
  const name = `${sha256(png.toString('base64')).slice(0, 16)}.png`;
  return { name, png, onWhite: pngOnWhite(pixels, width, height), width, height };
}

export async function drawLogo(bytes: Buffer, shape: LogoShape): Promise<Logo> {
  if (bytes.length > MOST_LOGO_BYTES) throw new UnfitLogo(TOO_LARGE);
  return draw(await (renderer ??= loadRenderer()), bytes, shape).catch((error: unknown) => {
    throw error instanceof UnfitLogo ? error : new UnfitLogo(NO_PICTURE);
  });
}
