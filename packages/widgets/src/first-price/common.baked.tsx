import * as ui from '@baodan/ui/internal/looks';
import { bakeLooks } from './bake';

export const [COMMON_CSS, { Surface, Icon, Figure, Small, SmallSpan, Tag, Title, Stack1 }] =
  bakeLooks('_', {
    Surface: <ui.Surface />,

    Icon: <ui.Icon of={[]} />,
    Figure: <ui.Price yuan={0} />,
    Small: <ui.Small />,
    SmallSpan: <ui.Small as="span" />,
    Tag: <ui.Tag />,
    Title: <ui.Title />,

    Stack1: <ui.Stack $gap={1} />,
  });
