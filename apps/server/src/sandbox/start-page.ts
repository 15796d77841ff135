import type { FastifyReply } from 'fastify';
import type { Settings } from '../startup/settings';
import { html, sendPage } from './page';
import { SANDBOX_CHANNEL } from './seed';

export function sendStartPage(reply: FastifyReply, { publicUrl, examplesUrl }: Settings) {
  const snippet = [
    `<script type="module" src="${publicUrl}/widgets/v1/baodan.js"></script>`,
    `<baodan-checkout channel="${SANDBOX_CHANNEL}" product="TRAVEL-VISA"></baodan-checkout>`,
  ].join('\n');
  return sendPage(
    reply,
    '保单 Baodan',
    html`<p>
        可嵌入任何合作方页面的保险收银台。<br />
        <span lang="en">An insurance checkout that any partner page can embed.</span>
      </p>
      <p><a class="action" href="${examplesUrl}/vasco.html">试买一份保单 Buy a test policy</a></p>
      <h2>嵌入您的页面 Embed it in your page</h2>
      <pre>${snippet}</pre>
      <h2>更多 More</h2>
      <ul>
        <li><a href="storybook/">组件 Components in Storybook</a></li>
        <li><a href="openapi.json">接口 The API as OpenAPI</a></li>
      </ul>`,
  );
}
