// The work that is done away from the server's own thread. See `printer.ts`.
import { Pages } from './pages';
import type { Drawing } from './sheet';

export default function print({
  title,
  author,
  steps,
  footer,
  watermark,
}: Drawing): Promise<Buffer> {
  const pages = new Pages(title, author);
  pages.draw(steps);
  return pages.finish(footer, watermark);
}
