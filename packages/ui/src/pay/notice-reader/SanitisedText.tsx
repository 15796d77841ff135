import { Prose } from '../../controls/Prose';
import { ReadToEnd, type ReadToEndProps } from './ReadToEnd';

export type DocumentTextProps = Omit<ReadToEndProps, 'text'> & { html: string };

export const SanitisedText = ({ html, ...props }: DocumentTextProps) => (
  <ReadToEnd {...props} text={<Prose html={html} />} />
);
