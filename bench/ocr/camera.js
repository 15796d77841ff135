import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { browserOptions } from '../../scripts/chromium.js';

function scene({ width, height, html }, { between, whole, pick, happens }, sizes) {
  const long = whole(...sizes);
  const short = Math.round(long * 0.75);
  const frame = width > height ? { width: long, height: short } : { width: short, height: long };
  const scale = Math.min(frame.width / width, frame.height / height) * between(0.66, 0.86);
  const lean = happens(0.7) ? 16 : 3;
  const pose = `perspective(${long * 1.4}px) rotateX(${between(-lean, lean)}deg) rotateY(${between(-lean, lean)}deg) rotate(${between(-9, 9)}deg) scale(${scale})`;
  const [light, dark] = pick([
    ['#9a7048', '#855c38'],
    ['#44464c', '#3a3b40'],
    ['#dcd8d0', '#c9c4ba'],
  ]);
  const desk = `repeating-linear-gradient(${whole(0, 180)}deg,${light},${dark} 9px,${light} 31px)`;
  const shade = `linear-gradient(${whole(0, 359)}deg,${pick(['#fff', '#ffeed4', '#e4eeff'])},hsl(0 0% ${whole(50, 95)}%))`;
  const glare = `radial-gradient(circle at ${whole(10, 90)}% ${whole(10, 90)}%,rgb(255 255 255/${between(0, 0.45)}),transparent 30%)`;
  const body = `<body style="margin:0;overflow:hidden;height:100vh;background:${desk}">
    <div style="position:fixed;left:50%;top:50%;translate:-50% -50%;transform:${pose};box-shadow:4px 8px 18px #0008;border-radius:14px">${html}</div>
    <div style="position:fixed;inset:0;background:${shade};mix-blend-mode:multiply"></div>
    <div style="position:fixed;inset:0;background:${glare}"></div></body>`;
  return { frame, body };
}

function grain(pixels, { whole }) {
  const strength = whole(2, 14);
  let state = whole(1, 2 ** 30);
  return pixels.map((value) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.max(0, Math.min(255, value + ((state % 201) / 100 - 1) * strength));
  });
}

/** Photographs documents on a desk: tilted, in perspective, unevenly lit, blurred, grainy and turned. */
export async function openCamera() {
  const browser = await chromium.launch(browserOptions());
  const page = await browser.newPage();
  return {
    async photograph(document, chance, sizes) {
      const { frame, body } = scene(document, chance, sizes);
      await page.setViewportSize(frame);
      await page.setContent(`<!doctype html><html lang="zh-CN">${body}`);
      const { data, info } = await sharp(await page.screenshot({ type: 'jpeg', quality: 98 }))
        .blur({ sigma: chance.between(0.4, 1.4), precision: 'float', minAmplitude: 0.02 })
        .raw()
        .toBuffer({ resolveWithObject: true });
      return sharp(grain(data, chance), { raw: info })
        .rotate(chance.pick([0, 0, 0, 90, 180, 270]))
        .jpeg({ quality: chance.whole(50, 90) })
        .toBuffer();
    },
    close: () => browser.close(),
  };
}
