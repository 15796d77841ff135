import type { Role } from '@baodan/api-client';
import { Button } from '@baodan/ui';
import { Icon, readStored, Small, Stack, writeStored } from '@baodan/ui/internal/shell';
import { Menu as Bars, PanelRightClose, PanelRightOpen, X } from 'lucide';
import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSession } from '../session/session';
import { isWithin, menuFor } from './menu-pages';
import { Beside, Groups, Nav, WIDE } from './Menu.styles';
import { useText } from './texts';

interface MenuProps {
  role: Role | undefined;
  isOpen: boolean;
  /** It stands beside the page, and keeps its icons when it is closed. */
  isWide: boolean;
  onToggle: () => void;
}

export function Menu({ role, isOpen, isWide, onToggle }: MenuProps) {
  const [t, { pathname }] = [useText(), useLocation()];
  const toggle = useRef<HTMLButtonElement>(null);
  const groups = menuFor(role);
  const isRail = isWide && !isOpen && Boolean(role);
  const [open, close] = isWide ? [PanelRightOpen, PanelRightClose] : [Bars, X];
  function makeWay() {
    if (isWide) return;
    toggle.current?.focus();
    onToggle();
  }
  return (
    <Nav aria-label={t('menu')} data-open={isOpen}>
      <Button
        ref={toggle}
        look="link"
        aria-expanded={isOpen}
        aria-label={isRail ? t('menu') : undefined}
        onClick={onToggle}
      >
        <Icon of={isOpen ? close : open} />
        {!isRail && t(isOpen ? 'collapse' : 'menu')}
      </Button>
      {(isOpen || isRail) && (
        <Groups>
          {groups.map(({ group, pages }) => (
            <div key={group}>
              {isOpen && group !== 'first' && groups.length > 1 && (
                <Small aria-hidden>{t(group)}</Small>
              )}
              <ul aria-label={group === 'first' ? undefined : t(group)}>
                {pages.map(({ path, icon }) => (
                  <li key={path}>
                    <Link
                      to={`/${path}`}
                      aria-current={isWithin(path, pathname) ? 'page' : undefined}
                      {...(isRail && { 'aria-label': t(path), title: t(path) })}
                      onClick={makeWay}
                    >
                      <Icon of={icon} />
                      {isOpen && t(path)}
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </Groups>
      )}
    </Nav>
  );
}

const CHOICE = 'baodan:menu';

function watchWidth(onChange: () => void) {
  const media = matchMedia(WIDE);
  media.addEventListener('change', onChange);
  return () => media.removeEventListener('change', onChange);
}

/** The page, with the way to the management pages on its right. */
export function WithMenu({ children }: { children: ReactNode }) {
  const role = useSession().identity?.role;
  const isWide = useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
  const [choice, setChoice] = useState(() => readStored<boolean>(CHOICE));
  const [isUnfolded, setUnfolded] = useState(false);
  // A customer came to buy, and a phone has little room.
  const isOpen = isWide ? (choice ?? Boolean(role)) : isUnfolded;
  function onToggle() {
    if (!isWide) return setUnfolded(!isOpen);
    setChoice(!isOpen);
    writeStored(CHOICE, !isOpen);
  }
  return (
    <Beside>
      <Menu {...{ role, isOpen, isWide, onToggle }} />
      <Stack>{children}</Stack>
    </Beside>
  );
}
