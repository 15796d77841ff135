import {
  Controls,
  Description,
  Markdown,
  Primary,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';

/** Most states are reached by a play function, which does not run in a docs page. So each is a link. */
export function DocsPage() {
  const { csfFile } = useOf('meta', ['meta']);
  const links = Object.values(csfFile.stories).map(
    ({ id, name }) => `- [${name}](?path=/story/${id})`,
  );
  return (
    <>
      <Title />
      <Description />
      <Primary />
      <Controls />
      <Markdown>{['## States', ...links].join('\n')}</Markdown>
    </>
  );
}
