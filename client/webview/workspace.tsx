import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type BoardView, colorName, Geometry, PASS } from '../../server/src/core/host';
import type { PlayState } from '../../server/src/protocol/play';
import type { Preferences, Task } from '../src/board/messages';
import { Explorer, withLetters } from './archive/explorer';
import { RegionLayer } from './archive/region-layer';
import type { Exploration } from './archive/use-exploration';
import { Button, Icon } from './button';
import { Chart } from './chart';
import { Comment } from './comment';
import { regainFocus } from './focus';
import { Goban, type Pointer } from './goban';
import { Graph } from './graph';
import { Header, PlayBar } from './header';
import { outbox } from './host';
import { useKeys } from './keys';
import { Menu } from './menu';
import { type Mode, modesFor, ModeSwitch } from './modes';
import { Navigation } from './navigation';
import { Notice } from './notice';
import { Palette } from './palette';
import { namesOf } from './points';
import { Splitter } from './splitter';
import { PLAY, type Tool } from './tools';

const REFUSAL_MS = 8000;
/** Pixels of scrolling for one step. A notch of a wheel is more than this, and still makes one. */
const WHEEL_STEP = 40;
const BOARD_HELP =
  'Board. Left and right arrows step, up and down change variation. Shift with an arrow moves the pointer, and Enter uses the tool there.';

interface WorkspaceProps {
  uri: string;
  version: number;
  view: BoardView;
  gameCount: number | undefined;
  play: PlayState | undefined;
  preferences: Preferences;
  prefer: (change: Partial<Preferences>) => void;
  refusal: { text: string } | undefined;
  refuse: (text: string) => void;
  dismiss: () => void;
  mode: Mode;
  setMode: (mode: Mode) => void;
  exploration: Exploration;
}

function Status({ view: { move, moveNumber, line, board } }: { view: BoardView }): JSX.Element {
  const turn = typeof board === 'string' ? '' : `${colorName(board.scene.toPlay)} to play`;
  return (
    <span class="position" role="status">
      <strong>{line.depth === 0 && !move ? 'Start' : `Move ${moveNumber}`}</strong>{' '}
      <span>{move ? `${colorName(move.color)} ${move.name}` : turn}</span>
    </span>
  );
}

/** Everything that the panel shows for a game. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const { uri, version, view, gameCount, play, preferences, prefer, refusal, refuse, dismiss } = props;
  const { setMode, exploration } = props;
  const board = typeof view.board === 'string' ? undefined : view.board;
  const modes = modesFor(board?.scene.game);
  const mode = modes.includes(props.mode) ? props.mode : 'Edit';
  const isEditing = mode === 'Edit';
  const picture = useMemo(
    () => (board && mode === 'Explore' ? withLetters(board, exploration) : board),
    [board, mode, exploration.areMovesCurrent && JSON.stringify(exploration.nextMoves)],
  );
  const isGo = picture?.scene.game === 'go';
  /** Undefined while the palette is closed. */
  const [chosenTool, setTool] = useState<Tool>();
  const tool = isEditing && chosenTool && (isGo || !chosenTool.goOnly) ? chosenTool : PLAY;
  const [labelText, setLabelText] = useState('');
  const [pointer, setPointer] = useState<Pointer>();
  const [isAutoplaying, setAutoplaying] = useState(false);
  const [draggedHeight, setDraggedHeight] = useState<number>();
  const commentHeight = draggedHeight ?? preferences.commentHeight;
  const scrolled = useRef(0);
  const isChess = picture?.scene.game === 'chess';
  const [isTurned, setTurned] = useState(false);
  const flipped = isChess && isTurned;
  const flip = isChess ? () => setTurned(!isTurned) : undefined;
  const geometry = useMemo(
    () => picture && new Geometry(picture.scene, { ...preferences, flipped }),
    [picture, preferences, flipped],
  );

  const post = (task: Task): void => outbox.add({ type: 'task', uri, task });
  function send(task: Task): void {
    setAutoplaying(false);
    dismiss();
    if (task.type !== 'label' || !tool.hasText || labelText.trim() !== '') return post(task);
    refuse('Type the text of the label first.');
    // Later, because this click has yet to give the board the focus.
    setTimeout(() => document.querySelector<HTMLElement>('.palette input')?.focus());
  }

  function onWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled.current += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(scrolled.current) < WHEEL_STEP) return;
    send({ type: 'step', by: Math.sign(scrolled.current) });
    scrolled.current = 0;
  }

  useEffect(() => setAutoplaying(false), [version]);
  const sides = play && !play.ended && play.players.B !== play.players.W ? play.players : undefined;
  useEffect(() => sides && setTurned(sides.B === 'human'), [sides?.B]);
  useEffect(() => {
    const timer = refusal && setTimeout(dismiss, REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  useEffect(() => {
    const takeFocus = (): void =>
      void (document.hasFocus() && document.activeElement === document.body && regainFocus());
    takeFocus();
    window.addEventListener('focus', takeFocus);
    return () => window.removeEventListener('focus', takeFocus);
  }, []);

  const [undo, redo, save, deleteNode] = (['undo', 'redo', 'save', 'deleteNode'] as const).map(
    (type) => () => send({ type }),
  );
  const toggleTools = (): void => setTool(chosenTool ? undefined : PLAY);
  useKeys({
    'Mod+z': undo,
    'Mod+Shift+z': redo,
    'Mod+y': redo,
    'Mod+s': save,
    Delete: deleteNode,
    'Mod+Backspace': deleteNode,
    e: isEditing ? toggleTools : undefined,
    f: flip,
    n: () => prefer({ moveNumbers: !preferences.moveNumbers }),
  });

  const names = picture && pointer && geometry?.shows(pointer.point) ? namesOf(picture.scene, pointer.point) : [];
  return (
    <main style={{ '--ratio': geometry ? geometry.width / geometry.height : 2 }}>
      <Header {...{ view, gameCount, send }} />
      <div class="stage" tabIndex={0} role="application" aria-label={BOARD_HELP} onWheel={onWheel}>
        {picture && geometry ? (
          <Goban
            {...{ picture, geometry, preferences, tool, labelText, pointer, setPointer, send }}
            nodeKey={`${view.game} ${view.node}`}
          >
            {mode === 'Explore' && (
              <RegionLayer
                geometry={geometry}
                region={exploration.region}
                setRegion={(region) => exploration.choose({ region })}
                pointed={pointer?.byKeyboard ? pointer.point : undefined}
                play={(move) => send({ type: 'play', move })}
              />
            )}
          </Goban>
        ) : (
          <Notice text={view.board as string} />
        )}
        <div role="alert">
          {refusal && (
            <p class="refusal">
              <Icon name="warning" />
              {refusal.text}
            </p>
          )}
        </div>
      </div>
      <div class="controls">
        <Navigation
          line={view.line}
          {...{ isAutoplaying, setAutoplaying, send }}
          advance={() => post({ type: 'step', by: 1 })}
        />
        <div class="actions">
          <div class="readout">
            <Status view={view} />
            <span class="pointed">
              {names[0]} <code>{names[1]}</code>
            </span>
          </div>
          {isEditing && isGo && <Button label="Pass" run={() => send({ type: 'play', move: PASS })} />}
          <Button label="Undo" icon="discard" run={undo} />
          <Button label="Redo" icon="redo" run={redo} />
          {isEditing && picture && (
            <Button label="Tools" shortcut="E" icon="edit" pressed={chosenTool !== undefined} run={toggleTools} />
          )}
          {modes.length > 1 && <ModeSwitch {...{ modes, mode, setMode }} />}
          <Menu {...{ view, preferences, prefer, flip, send }} />
        </div>
      </div>
      <div class="details">
        {play && (!play.ended || (play.message !== '' && version <= play.version)) && <PlayBar {...{ play, send }} />}
        {mode === 'Explore' && picture && <Explorer {...{ exploration, send }} scene={picture.scene} />}
        {isEditing && picture && chosenTool && <Palette {...{ tool, isGo, labelText, setTool, setLabelText }} />}
        {isEditing && view.winRates.length > 1 && <Chart {...{ view, send }} />}
        {isEditing && (
          <div
            class="notes"
            data-has-comments={view.hasComments || undefined}
            data-sized={commentHeight !== undefined || undefined}
            style={{ '--chosen': `${commentHeight ?? 0}px` }}
          >
            {preferences.graph && <Graph {...{ uri, version, view, send }} />}
            <Splitter preview={setDraggedHeight} choose={(height) => prefer({ commentHeight: height })}>
              <Comment {...{ view, send }} />
            </Splitter>
          </div>
        )}
      </div>
    </main>
  );
}
