export const SANS = "'Noto Sans CJK SC', sans-serif";
export const SERIF = "'Noto Serif CJK SC', serif";
export const MACHINE_FONTS = ["'OCR B', 'DejaVu Sans Mono'", "'DejaVu Sans Mono'", 'monospace'];

export const at = (x, y, size, content, style = '') =>
  `<div style="position:absolute;left:${x}px;top:${y}px;font-size:${size}px;line-height:1.35;${style}">${content}</div>`;

/** A label whose characters are spread over a fixed width, as on a licence. */
export const spread = (label, width) =>
  `<span style="display:flex;justify-content:space-between;width:${width}px">${[...label].map((character) => `<span>${character}</span>`).join('')}</span>`;

export const chineseDate = (date) => date.replace(/(.+)-(.+)-(.+)/, '$1年$2月$3日');

export const portrait = (x, y, width) =>
  `<svg style="position:absolute;left:${x}px;top:${y}px" width="${width}" viewBox="0 0 100 125">
    <path d="M2 125q2-40 48-42q46 2 48 42" fill="#45506a"/><ellipse cx="50" cy="50" rx="25" ry="32" fill="#a9a9b0"/>
    <path d="M24 48q-3-34 26-34t26 34q-10-20-26-20t-26 20" fill="#333"/></svg>`;

export const seal = (x, y, { whole, between }) =>
  `<svg style="position:absolute;left:${x}px;top:${y}px;rotate:${whole(-30, 30)}deg;mix-blend-mode:multiply" opacity="${between(0.6, 0.9)}" width="220" viewBox="0 0 200 200" fill="#dc2a30">
    <circle cx="100" cy="100" r="95" fill="none" stroke="#dc2a30" stroke-width="6"/>
    <path id="arc" d="M50 142a65 65 0 1 1 100 0" fill="none"/>
    <text font-size="27" font-weight="700" textLength="285"><textPath href="#arc">样本市市场监督管理局</textPath></text>
    <text x="100" y="122" font-size="64" text-anchor="middle">★</text></svg>`;

export function barcode(x, y, { happens }) {
  const cells = Array.from({ length: 625 }, (_, cell) =>
    happens(0.5) ? `M${cell % 25} ${Math.floor(cell / 25)}h1v1h-1z` : '',
  );
  return `<svg style="position:absolute;left:${x}px;top:${y}px" width="120" viewBox="0 0 25 25"><path d="${cells.join('')}"/></svg>`;
}

function guilloche(width, height, { between, whole }) {
  const [rise, length, hue] = [between(10, 30), between(25, 60), whole(0, 359)];
  const waves = Array.from({ length: Math.ceil(height / 9) }, (_, row) => {
    const points = Array.from({ length: Math.ceil(width / 8) + 1 }, (_, step) => {
      const sway = Math.sin((step * 8) / length + row * 0.3) * rise * (row % 2 ? 1 : -1);
      return `${step * 8},${(row * 9 + sway).toFixed(1)}`;
    });
    return `<polyline points="${points.join(' ')}" stroke="hsl(${hue + row * 2} 55% 55%)"/>`;
  });
  return `<svg style="position:absolute" width="${width}" height="${height}" fill="none" opacity="${between(0.2, 0.45)}">${waves.join('')}</svg>`;
}

/** Puts printed parts on security paper, and marks the whole as a specimen. */
export function sheet(chance, { width, height, paper, font, parts }) {
  const { pick, whole } = chance;
  const mark = `rotate:-${whole(12, 28)}deg;opacity:.16;white-space:nowrap;color:${pick(['#c00', '#555'])}`;
  const html = `<div style="position:relative;overflow:hidden;width:${width}px;height:${height}px;background:${paper};font-family:${font};color:#17171a;border-radius:14px">
    ${guilloche(width, height, chance)}${parts.join('')}
    ${at(width * 0.15, height * 0.4, width / 11, '样本 SPECIMEN', mark)}
    ${at(width - 250, 8, 18, '虚构样本 SPECIMEN', 'color:#a33')}</div>`;
  return { width, height, html };
}
