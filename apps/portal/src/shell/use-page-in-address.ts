import { useSearchParams } from 'react-router';

/** A list's page number, from 1, which the address keeps. */
export function usePageInAddress() {
  const [query, setQuery] = useSearchParams();
  const page = Math.max(1, Number.parseInt(query.get('page') ?? '') || 1);
  return {
    page,
    onTurn: (next: number) => setQuery({ ...Object.fromEntries(query), page: String(next) }),
  };
}
