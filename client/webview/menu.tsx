import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../server/src/core/host';
import type { Preferences, Task, VIEW_COMMANDS } from '../src/board/messages';
import { Icon } from './button';
import { cycleFocus, cyclingKeys, focusBoard } from './focus';
import { host } from './host';
import { dispatchKey } from './keys';

interface Item {
  label: string;
  shortcut?: string;
  checked?: boolean;
  disabled?: boolean;
  run: () => void;
}

interface MenuProps {
  view: BoardView;
  preferences: Preferences;
  prefer: (change: Partial<Preferences>) => void;
  /** Only a chess board has sides. */
  flip: (() => void) | undefined;
  send: (task: Task) => void;
}

function itemsOf({ view: { board, node, line, move }, preferences, prefer, flip, send }: MenuProps): Item[][] {
  const hasNoBoard = typeof board === 'string';
  const toggle = (label: string, key: Exclude<keyof Preferences, 'commentHeight'>, shortcut?: string): Item => ({
    label,
    shortcut,
    checked: preferences[key],
    run: () => prefer({ [key]: !preferences[key] }),
  });
  const command = (label: string, name: (typeof VIEW_COMMANDS)[number]): Item => ({
    label,
    disabled: hasNoBoard,
    run: () => host.postMessage({ type: 'command', command: name }),
  });
  return [
    [
      toggle('Move Numbers', 'moveNumbers', 'N'),
      toggle('Next Moves', 'nextMoves'),
      toggle('Coordinates', 'coordinates'),
      toggle('Game Tree', 'graph'),
      ...(flip ? [{ label: 'Flip Board', shortcut: 'F', run: flip }] : []),
    ],
    [
      { label: 'Switch Side to Play', disabled: hasNoBoard, run: () => send({ type: 'switchPlayer' }) },
      { label: 'Make Main Line', disabled: line.isMain, run: () => send({ type: 'promote' }) },
      {
        label: `Delete from This ${move ? 'Move' : 'Node'}`,
        shortcut: 'Delete',
        disabled: node === 0,
        run: () => send({ type: 'deleteNode' }),
      },
      { label: 'Delete Variation', disabled: !line.hasBranched, run: () => send({ type: 'deleteVariation' }) },
    ],
    [
      command('Play from Here', 'sgf.playFromHere'),
      command('Copy Diagram…', 'sgf.copyDiagram'),
      command('Export Diagram…', 'sgf.exportDiagram'),
    ],
  ];
}

export function Menu(props: MenuProps): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);

  function close(): void {
    menu.current?.hidePopover();
    focusBoard();
  }

  /** `corner` gives the top left corner, which moves as far as the menu needs to stay in view. */
  function open(corner: (width: number, height: number) => [number, number]): void {
    if (!menu.current) return;
    menu.current.showPopover();
    const { offsetWidth, offsetHeight, style } = menu.current;
    const [left, top] = corner(offsetWidth, offsetHeight);
    style.left = `${Math.max(0, Math.min(left, innerWidth - offsetWidth))}px`;
    style.top = `${Math.max(0, Math.min(top, innerHeight - offsetHeight))}px`;
    cycleFocus(menu.current, 1);
  }

  function openAboveButton(event: TargetedMouseEvent<HTMLElement>): void {
    if (menu.current?.matches(':popover-open')) return;
    event.preventDefault();
    const { top, right } = event.currentTarget.getBoundingClientRect();
    open((width, height) => [right - width, top - height - 4]);
  }

  useLayoutEffect(() => {
    function openAtMouse(event: MouseEvent): void {
      if ((event.target as Element).closest('textarea, input[type=text], .unwritten')) return;
      event.preventDefault();
      // The menu opens under the mouse: releasing the button outside it would close it.
      open(() => [event.clientX - 4, event.clientY - 4]);
    }
    const hide = (): void => menu.current?.hidePopover();
    document.addEventListener('contextmenu', openAtMouse);
    window.addEventListener('blur', hide);
    return () => {
      document.removeEventListener('contextmenu', openAtMouse);
      window.removeEventListener('blur', hide);
    };
  }, []);

  const choose = (item: Item) => () => {
    close();
    item.run();
  };
  return (
    <>
      <button
        onClick={openAboveButton}
        title="More actions"
        aria-label="More actions"
        aria-haspopup="menu"
        popovertarget="menu"
      >
        <Icon name="ellipsis" />
      </button>
      <div
        id="menu"
        role="menu"
        popover="auto"
        ref={menu}
        onKeyDown={(event) => dispatchKey(event, { ...cyclingKeys(event.currentTarget), Escape: close })}
      >
        {itemsOf(props).map((group) => (
          <div role="group">
            {group.map((item) => (
              <button
                role={item.checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
                aria-checked={item.checked}
                disabled={item.disabled}
                onClick={choose(item)}
                onPointerMove={({ currentTarget }) => currentTarget.focus()}
              >
                <Icon name={item.checked ? 'check' : 'blank'} />
                {item.label}
                <span class="shortcut" aria-hidden>
                  {item.shortcut}
                </span>
              </button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
