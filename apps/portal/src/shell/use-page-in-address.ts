import { useSearchParams } from 'react-router';

/** A list's page number, from 1, which the address keeps. */
export function usePageInAddress(name = 'page') {
  const [query, setQuery] = useSearchParams();
  const page = Math.max(1, Number.parseInt(query.get(name) ?? '') || 1);
  return {
    page,
    onTurn: (next: number) => setQuery({ ...Object.fromEntries(query), [name]: String(next) }),
  };
}
