import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

import { drawQrCode } from './qr-code';

import { COLOR, type Cell, type RowStyle, type Step } from './sheet';
import { heightOfText, Writer, type Text } from './text';

const PAGE = { width: 595.28, height: 841.89, margin: 46, footer: 64 };
const LOGO = { height: 26, widest: 84 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const PADDING = { x: 7, y: 3 };
const TEXT_SIZE = 9;
const QR_SIDE = 69;
const ROOM = PAGE.height - PAGE.footer - PAGE.margin;

/** A part that would run a little over a page is set smaller, by the first of these that fits. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8];

/** More than fit on a page at any of them. */
const MOST_STEPS = 90;

/** How far a cell's logo moves its text along. */
const indentOf = ({ logo }: Cell) =>
  logo ? Math.min(LOGO.widest, (LOGO.height * logo.width) / logo.height) + PADDING.x : 0;

/** Lays out and draws what a `Sheet` has noted down. */
export class Pages {
  private readonly doc: PDFKit.PDFDocument;
  private readonly writer: Writer;
  private y = PAGE.margin;
  private scale = 1;
  private isOnePage = false;
  private readonly heights = new Map<Cell[], number>();
  private readonly logos = new Map<string, Buffer>();

  constructor(title: string, author: string) {
    const info = { Title: title, Author: author };
    this.doc = new PDFDocument({
      size: 'A4',
      margin: 0,
      autoFirstPage: false,
      bufferPages: true,
      // Or it would read Helvetica's metrics for every document.
      font: '',
      info,
    });
    this.writer = new Writer(this.doc);
  }

  draw(steps: Step[]): void {
    for (const [at, step] of steps.entries()) {
      if (step.kind === 'page') {
        this.fit(steps.slice(at + 1, at + MOST_STEPS));
        this.newPage();
      } else if (step.kind === 'gap') this.y += step.points * this.scale;
      else if (step.kind === 'row') this.row(step.cells, step.style);
      else if (step.kind === 'qr') this.qrCode(step.text);
      else if (!this.isOnePage && this.keepRoom(step.points)) this.draw(step.onNewPage);
    }
  }

  /** Chooses the scale for what comes before the next new page. */
  private fit(steps: Step[]): void {
    const end = steps.findIndex(({ kind }) => kind === 'page');
    const part = end < 0 ? steps : steps.slice(0, end);
    const heightOf = (step: Step) =>
      step.kind === 'row'
        ? this.heightOfRow(step.cells)
        : step.kind === 'gap'
          ? step.points * this.scale
          : 0;
    const fits = (scale: number) => {
      this.setScale(scale);
      return part.reduce((sum, step) => sum + heightOf(step), 0) <= ROOM;
    };
    this.isOnePage = SCALES.some(fits);
    if (!this.isOnePage) this.setScale(1);
  }

  private setScale(scale: number): void {
    this.scale = scale;
    this.heights.clear();
  }

  private heightOfRow(cells: Cell[]): number {
    const widths = this.widthsOf(cells);
    const height =
      this.heights.get(cells) ??
      Math.max(...cells.map((cell, at) => this.heightOf(cell, (widths[at] ?? 0) - indentOf(cell))));
    this.heights.set(cells, height);
    return height;
  }

  private newPage(): void {
    this.doc.addPage();
    this.y = PAGE.margin;
  }

  /** Starts a new page unless this one has that much room left, and says whether it did. */
  private keepRoom(points: number): boolean {
    const isFull = this.y + points > PAGE.height - PAGE.footer;
    if (isFull) this.newPage();
    return isFull;
  }

  private row(cells: Cell[], { fill, rule, bar }: RowStyle): void {
    const widths = this.widthsOf(cells);
    const height = this.heightOfRow(cells);
    this.keepRoom(height);
    if (fill) this.doc.rect(PAGE.margin, this.y, WIDTH, height).fill(fill);
    let x = PAGE.margin;
    for (const [at, cell] of cells.entries()) {
      this.logo(cell, x, height);
      this.write(cell, x + indentOf(cell), this.y, (widths[at] ?? 0) - indentOf(cell));
      x += widths[at] ?? 0;
    }
    this.y += height;
    if (bar) this.doc.rect(PAGE.margin, this.y + 1, WIDTH, 2).fill(bar);
    if (rule) this.doc.rect(PAGE.margin, this.y - 0.5, WIDTH, 0.5).fill(COLOR.line);
  }

  private qrCode(text: string): void {
    const side = QR_SIDE * this.scale;
    drawQrCode(this.doc, text, [PAGE.margin + WIDTH - side, this.y - side - 0.5], side);
  }

  /** Puts the footer, the page number and any watermark on every page. */
  finish(
    footer: string,
    watermark?: string,
    last?: (doc: PDFKit.PDFDocument) => void,
  ): Promise<Buffer> {
    this.setScale(1);
    const { count } = this.doc.bufferedPageRange();
    const small = { size: 7.5, color: COLOR.soft };
    const top = PAGE.height - PAGE.footer + 8;
    for (let page = 0; page < count; page++) {
      this.doc.switchToPage(page);
      this.write({ ...small, text: footer }, PAGE.margin, top, WIDTH - 40);
      this.write(
        { ...small, text: `${page + 1} / ${count}`, align: 'right' },
        PAGE.margin,
        top,
        WIDTH,
      );
      if (watermark) this.stamp(watermark);
    }
    this.writer.end();
    last?.(this.doc);
    this.doc.end();
    return buffer(this.doc);
  }

  private logo(cell: Cell, x: number, rowHeight: number): void {
    if (!cell.logo) return;
    const { name, onWhite } = cell.logo;
    // Opened once, it is stored once, however many pages show it. pdfkit's types lack this.
    const doc = this.doc as unknown as { openImage: (png: Buffer) => Buffer };
    const image = this.logos.get(name) ?? doc.openImage(Buffer.from(onWhite));
    this.logos.set(name, image);
    const height = Math.min(LOGO.height, rowHeight - PADDING.y);
    this.doc.image(image, x + PADDING.x, this.y + (rowHeight - height) / 2, {
      fit: [indentOf(cell) - PADDING.x, height],
      valign: 'center',
    });
  }

  private stamp(text: string): void {
    const origin: [number, number] = [PAGE.width / 2, PAGE.height / 2];
    this.doc.save().rotate(-35, { origin }).fillOpacity(0.08);
    const cell = { text, size: 76, weight: 'bold', color: COLOR.danger, align: 'center' } as const;
    this.write(cell, 0, origin[1] - 60, PAGE.width);
    this.doc.restore();
  }

  private widthsOf(cells: Cell[]): number[] {
    const taken = cells.reduce((sum, { share = 0 }) => sum + share, 0);
    const rest = (1 - taken) / cells.filter(({ share }) => !share).length;
    return cells.map(({ share = rest }) => share * WIDTH);
  }

  private textOf(cell: Cell, width: number): Text {
    const { text, weight = 'regular', size = TEXT_SIZE, align = 'left' } = cell;
    return { text, weight, align, size: size * this.scale, width: width - 2 * PADDING.x };
  }

  private heightOf(cell: Cell, width: number): number {
    return heightOfText(this.textOf(cell, width)) + 2 * PADDING.y * this.scale;
  }

  private write(cell: Cell, x: number, y: number, width: number): void {
    this.doc.fillColor(cell.color ?? COLOR.ink);
    this.writer.write(this.textOf(cell, width), x + PADDING.x, y + PADDING.y * this.scale);
  }
}
