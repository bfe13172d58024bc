import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardView } from '../../server/src/protocol/board';
import type { Preferences, Task, VIEW_COMMANDS } from '../src/board/messages';
import { focusBoard, Icon } from './button';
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
  const toggle = (label: string, key: keyof Preferences, shortcut?: string): Item => ({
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
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  function moveFocus(by: number): void {
    const items = [...(menu.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    items.at((items.findIndex((item) => item === document.activeElement) + by) % items.length)?.focus();
  }

  /** Above its button where there is room. */
  function onToggle(): void {
    if (!opener.current || !menu.current?.matches(':popover-open')) return;
    const { top, right } = opener.current.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = menu.current;
    style.left = `${Math.max(4, right - offsetWidth)}px`;
    style.top = `${Math.max(4, top - offsetHeight - 4)}px`;
    moveFocus(1);
  }

  const choose = (item: Item) => () => {
    menu.current?.hidePopover();
    focusBoard();
    item.run();
  };
  return (
    <>
      <button ref={opener} title="More actions" aria-label="More actions" aria-haspopup="menu" popovertarget="menu">
        <Icon name="ellipsis" />
      </button>
      <div
        id="menu"
        role="menu"
        popover="auto"
        ref={menu}
        onToggle={onToggle}
        onKeyDown={(event) => dispatchKey(event, { ArrowDown: () => moveFocus(1), ArrowUp: () => moveFocus(-1) })}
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
