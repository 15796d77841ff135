import { EmbeddedFont } from './embedded-font';
import { fontsOf, type Weight } from './fonts';
import { linesOf, type Line } from './lines';
import type { Typeface } from './typeface';

export interface Text {
  text: string;
  weight: Weight;
  size: number;
  width: number;
  align: 'left' | 'center' | 'right';
}

/** The share of a line's spare room that goes before it. */
const BEFORE = { left: 0, center: 0.5, right: 1 };

const short = (value: number) => Math.round(value * 1e6) / 1e6;

const linesIn = ({ text, weight, size, width }: Text) =>
  linesOf(text, weight, (1_000 * width) / size);

/** Fonts differ in height, so the main one's goes for all. */
function metricsOf({ weight, size }: Text) {
  const { ascent, descent, lineGap, unitsPerEm } = fontsOf(weight)[0].font;
  return {
    ascent: (size * ascent) / unitsPerEm,
    height: (size * (ascent - descent + lineGap)) / unitsPerEm,
  };
}

export const heightOfText = (text: Text) => linesIn(text).length * metricsOf(text).height;

/**
 * Writes a document's text. pdfkit's own `text` shapes and wraps every word anew for each document,
 * and nearly all of a policy's words are those of the last one.
 */
export class Writer {
  private readonly fonts = new Map<Typeface, EmbeddedFont>();

  constructor(private readonly doc: PDFKit.PDFDocument) {}

  /** `x` and `y` are of its top left corner. */
  write(text: Text, x: number, y: number): void {
    const { size, width, align } = text;
    const { ascent, height } = metricsOf(text);
    for (const [at, line] of linesIn(text).entries()) {
      if (line.glyphs.length === 0) continue;
      const left = x + BEFORE[align] * (width - (line.width * size) / 1_000);
      // pdfkit's pages count from the top, so the text is turned back over.
      const matrix = [1, 0, 0, -1, left, y + ascent + at * height].map(short).join(' ');
      this.doc.addContent(`BT ${matrix} Tm ${this.operatorsFor(line, size)} ET`);
    }
  }

  end(): void {
    for (const font of this.fonts.values()) font.end();
  }

  private use(face: Typeface): EmbeddedFont {
    const font = this.fonts.get(face) ?? new EmbeddedFont(this.doc, face, this.fonts.size);
    this.fonts.set(face, font);
    (this.doc.page.fonts as Record<string, unknown>)[font.name] = font.dictionary;
    return font;
  }

  /** A reader moves on by each glyph's own width, and is told of any other step (ISO 32000-1, 9.4.3). */
  private operatorsFor({ glyphs }: Line, size: number): string {
    let [operators, pen] = ['', 0];
    let run: { face: Typeface; y: number; font: EmbeddedFont } | undefined;
    for (const { face, glyph, x, y, width } of glyphs) {
      if (run?.face !== face || run.y !== y) {
        if (run) operators += '>] TJ ';
        run = { face, y, font: this.use(face) };
        operators += `/${run.font.name} ${short(size)} Tf ${short((y * size) / 1_000)} Ts [<`;
      }
      if (x !== pen) operators += `>${short(pen - x)}<`;
      operators += run.font.codeOf(glyph);
      pen = x + width;
    }
    return `${operators}>] TJ`;
  }
}
