import { PolicyLookup, type PolicyLookupProps } from '@baodan/ui';
import { mountView } from '../frame/mount';
import { PartView } from '../frame/part-view';
import { requireServer } from '../frame/require-server';

export const mount = mountView(({ element }) => {
  requireServer(element);
  return (
    <PartView<PolicyLookupProps> element={element}>
      {(props) => <PolicyLookup {...props} />}
    </PartView>
  );
});
