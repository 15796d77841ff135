import { useMemo } from 'react';
import { ProseText } from '../../controls/ProseText';
import { lazyPart } from '../../controls/lazy-part';
import { ReadToEnd } from './ReadToEnd';
import type { DocumentTextProps } from './SanitisedText';
import { plainDocument } from './plain-document';

const SanitisedText = lazyPart(async () => (await import('./SanitisedText')).SanitisedText);

/** Fetches the sanitiser ahead of a document that will need it. */
export function prepareDocument(html: string | undefined): void {
  if (html && !plainDocument(html)) SanitisedText.preload();
}

/** Only a document with richer markup waits for the sanitiser, which is 12 kB. */
export function DocumentText({ html, ...props }: DocumentTextProps) {
  const plain = useMemo(() => plainDocument(html), [html]);
  if (!plain) return <SanitisedText html={html} {...props} />;
  return <ReadToEnd {...props} text={<ProseText>{plain}</ProseText>} />;
}
