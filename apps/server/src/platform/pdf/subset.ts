// Cuts a TrueType file down to some glyphs by copying their bytes. fontkit's subsets decode every
// outline on the way, which costs as much as all the rest of a policy.
// https://learn.microsoft.com/typography/opentype/spec/otff

const HINTS = ['cvt ', 'fpgm', 'prep'];

/** Where a table keeps the field that a subset changes. */
const FIELD = { head: { hasLongOffsets: 50 }, hhea: { metrics: 34 }, maxp: { glyphs: 4 } };

/** The flags of a composite glyph's part. */
const PART = { isWide: 0x1, scale: 0x8, hasMore: 0x20, twoScales: 0x40, matrix: 0x80 };

function tablesIn(file: Buffer): Record<string, Buffer> {
  const entries = Array.from({ length: file.readUInt16BE(4) }, (_, place) => {
    const at = 12 + 16 * place;
    const [offset, length] = [file.readUInt32BE(at + 8), file.readUInt32BE(at + 12)];
    return [file.toString('latin1', at, at + 4), file.subarray(offset, offset + length)] as const;
  });
  return Object.fromEntries(entries);
}

/** A PDF reader looks at neither the checksums nor the hints for a binary search. */
function fileOf(tables: Record<string, Buffer>): Buffer {
  const sorted = Object.entries(tables).sort(([a], [b]) => (a < b ? -1 : 1));
  const header = Buffer.alloc(12 + 16 * sorted.length);
  header.writeUInt32BE(0x10000);
  header.writeUInt16BE(sorted.length, 4);
  let offset = header.length;
  const parts = sorted.flatMap(([tag, table], place) => {
    const padding = Buffer.alloc(-table.length & 3);
    header.write(tag, 12 + 16 * place, 'latin1');
    header.writeUInt32BE(offset, 20 + 16 * place);
    header.writeUInt32BE(table.length, 24 + 16 * place);
    offset += table.length + padding.length;
    return [table, padding];
  });
  return Buffer.concat([header, ...parts]);
}

function withField(table: Buffer, at: number, value: number): Buffer {
  const copy = Buffer.from(table);
  copy.writeUInt16BE(value, at);
  return copy;
}

/** A composite glyph, such as š, names the glyphs that it is made of. */
function renumbered(outline: Buffer, placeOf: (id: number) => number): Buffer {
  if (outline.length === 0 || outline.readInt16BE() >= 0) return outline;
  const copy = Buffer.from(outline);
  for (let [at, flags] = [10, PART.hasMore]; flags & PART.hasMore;) {
    flags = copy.readUInt16BE(at);
    copy.writeUInt16BE(placeOf(copy.readUInt16BE(at + 2)), at + 2);
    const scales =
      flags & PART.matrix ? 4 : flags & PART.twoScales ? 2 : flags & PART.scale ? 1 : 0;
    at += (flags & PART.isWide ? 8 : 6) + 2 * scales;
  }
  return copy;
}

/** Gives the function that makes a file of these glyphs, numbered in this order. */
export function subsetter(file: Buffer): (wanted: number[]) => Buffer {
  const tables = tablesIn(file);
  const { head, hhea, maxp, loca, glyf, hmtx } = tables;
  if (!head || !hhea || !maxp || !loca || !glyf || !hmtx)
    throw new Error('It is no TrueType font.');
  const hints = Object.fromEntries(Object.entries(tables).filter(([tag]) => HINTS.includes(tag)));
  const isLong = head.readUInt16BE(FIELD.head.hasLongOffsets);
  const offsetOf = (id: number) =>
    isLong ? loca.readUInt32BE(4 * id) : 2 * loca.readUInt16BE(2 * id);
  // The glyphs after this one share its advance, and have only a bearing of their own.
  const last = hhea.readUInt16BE(FIELD.hhea.metrics) - 1;
  const advanceOf = (id: number) => hmtx.readUInt16BE(4 * Math.min(id, last));
  const bearingOf = (id: number) => hmtx.readInt16BE(2 * (id + Math.min(id, last) + 1));

  return (wanted) => {
    const [ids, outlines]: [number[], Buffer[]] = [[...wanted], []];
    const placeOf = (id: number) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1);
    // The list grows by the parts of composites as it is walked.
    for (const id of ids)
      outlines.push(renumbered(glyf.subarray(offsetOf(id), offsetOf(id + 1)), placeOf));

    const [offsets, metrics] = [Buffer.alloc(4 * ids.length + 4), Buffer.alloc(4 * ids.length)];
    let end = 0;
    for (const [place, id] of ids.entries()) {
      offsets.writeUInt32BE((end += outlines[place]?.length ?? 0), 4 * place + 4);
      metrics.writeUInt16BE(advanceOf(id), 4 * place);
      metrics.writeInt16BE(bearingOf(id), 4 * place + 2);
    }
    return fileOf({
      ...hints,
      head: withField(head, FIELD.head.hasLongOffsets, 1),
      hhea: withField(hhea, FIELD.hhea.metrics, ids.length),
      maxp: withField(maxp, FIELD.maxp.glyphs, ids.length),
      ...{ loca: offsets, glyf: Buffer.concat(outlines), hmtx: metrics },
    });
  };
}
