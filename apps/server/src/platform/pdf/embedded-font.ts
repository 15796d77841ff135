import type { Glyph } from 'fontkit';
import { constants, deflateSync } from 'node:zlib';
import type { Typeface } from './typeface';

const SYMBOLIC = 4;

/** The most that one block of a CMap may hold. */
const BLOCK = 100;

const hex = (code: number) => code.toString(16).padStart(4, '0');

const utf16 = ({ codePoints }: Glyph) =>
  Buffer.from(String.fromCodePoint(...codePoints), 'utf16le')
    .swap16()
    .toString('hex');

/** Tells a reader which text each glyph stands for, so that it can be searched and copied. */
function toUnicode(glyphs: Glyph[]): string {
  const pairs = glyphs.map((glyph, at) => `<${hex(at + 1)}><${utf16(glyph)}>`);
  const blocks = Array.from({ length: Math.ceil(pairs.length / BLOCK) }, (_, at) =>
    pairs.slice(at * BLOCK, (at + 1) * BLOCK),
  );
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000><ffff> endcodespacerange',
    ...blocks.flatMap((block) => [`${block.length} beginbfchar`, ...block, 'endbfchar']),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

/** The glyphs that one document takes from a typeface, as a composite font (ISO 32000-1, 9.7). */
export class EmbeddedFont {
  readonly name: string;
  readonly dictionary: PDFKit.PDFKitReference;
  private readonly glyphs: Glyph[] = [];
  private readonly codes = new Map<Glyph, string>();

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    private readonly face: Typeface,
    private readonly place: number,
  ) {
    this.name = `T${place}`;
    this.dictionary = doc.ref({});
  }

  /** Its number in this document, in hex. Zero is the font's mark for a missing one. */
  codeOf(glyph: Glyph): string {
    let code = this.codes.get(glyph);
    if (!code) this.codes.set(glyph, (code = hex(this.glyphs.push(glyph))));
    return code;
  }

  private add(data: object, stream?: Buffer | string): PDFKit.PDFKitReference {
    const reference = this.doc.ref(data);
    reference.end(stream);
    return reference;
  }

  /** Writes it, once nothing more will be drawn. */
  end(): void {
    const { font, scale, subset } = this.face;
    const { minX, minY, maxX, maxY } = font.bbox;
    const tag = this.place
      .toString()
      .padStart(6, '0')
      .replace(/\d/g, (digit) => 'ABCDEFGHIJ'.charAt(Number(digit)));
    const name = `${tag}+${font.postscriptName}`;
    const file = subset([0, ...this.glyphs.map(({ id }) => id)]);
    // Outlines hardly repeat, so a longer search for repeats gains little.
    const packed = deflateSync(file, { level: constants.Z_BEST_SPEED });
    const descriptor = this.add({
      ...{ Type: 'FontDescriptor', FontName: name, Flags: SYMBOLIC, ItalicAngle: 0, StemV: 0 },
      FontBBox: [minX, minY, maxX, maxY].map((units) => units * scale),
      ...{ Ascent: font.ascent * scale, Descent: font.descent * scale },
      CapHeight: (font.capHeight || font.ascent) * scale,
      FontFile2: this.add({ Filter: 'FlateDecode', Length1: file.length }, packed),
    });
    const glyphs = this.add({
      ...{ Type: 'Font', Subtype: 'CIDFontType2', BaseFont: name, CIDToGIDMap: 'Identity' },
      // pdfkit writes a plain string as a name.
      CIDSystemInfo: {
        Registry: new String('Adobe'),
        Ordering: new String('Identity'),
        Supplement: 0,
      },
      FontDescriptor: descriptor,
      W: [1, this.glyphs.map(({ advanceWidth }) => advanceWidth * scale)],
    });
    Object.assign(this.dictionary.data, {
      ...{ Type: 'Font', Subtype: 'Type0', BaseFont: name, Encoding: 'Identity-H' },
      DescendantFonts: [glyphs],
      ToUnicode: this.add({}, toUnicode(this.glyphs)),
    });
    this.dictionary.end(undefined);
  }
}
