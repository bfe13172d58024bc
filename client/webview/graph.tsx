import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type BoardView, colorName, type GraphNode, type GraphWindow, type Intent } from '../../server/src/core/host';
import { focusBoard } from './focus';
import { host, useMessages } from './host';
import { useSize } from './use-size';

/** Pixels from node to node. */
const STEP = 22;
/** The window moves in blocks of this many nodes, and reaches a block past what is visible, so scrolling finds it ready. */
const BLOCK = 8;

interface GraphProps {
  uri: string;
  version: number;
  view: BoardView;
  send: (intent: Intent) => void;
}

function linkOf({ column, lane, parentLane }: GraphNode, { left, top }: GraphWindow): string {
  const [x, y] = [(column - left + 0.5) * STEP, (lane - top + 0.5) * STEP];
  if (lane === parentLane) return column === 0 ? '' : `M${x - STEP} ${y}H${x}`;
  return `M${x - STEP} ${Math.max(-1, parentLane - top + 0.5) * STEP}V${y - STEP}L${x} ${y}`;
}

function describe({ color, name, hasComment, diagnostic }: GraphNode): string {
  return [color ? `${colorName(color)} ${name}` : 'No move', hasComment && 'comment', diagnostic]
    .filter(Boolean)
    .join(', ');
}

function drawNodes(nodes: GraphNode[], window: GraphWindow): JSX.Element {
  const links = (onLine: boolean): string =>
    nodes.map((node) => (node.onLine === onLine ? linkOf(node, window) : '')).join('');
  return (
    <>
      <path class="links" d={links(false)} />
      <path class="links on-line" d={links(true)} />
      {nodes.map((node) => (
        <g
          key={node.node}
          data-node={node.node}
          class={node.onLine ? 'on-line' : undefined}
          transform={`translate(${(node.column - window.left + 0.5) * STEP} ${(node.lane - window.top + 0.5) * STEP})`}
        >
          <title>{describe(node)}</title>
          <circle class="target" r={STEP / 2} />
          {node.color ? <circle class={node.color} r={6} /> : <path class="other" d="M0-6L6 0L0 6L-6 0z" />}
          {node.hasComment && <circle class="has-comment" r={2.5} />}
          {node.diagnostic && <path class={node.diagnostic} d="M6.5-11l4.5 8h-9z" />}
        </g>
      ))}
    </>
  );
}

/** The game tree. It asks for, and draws, only the part that is scrolled into view. */
export function Graph({ uri, version, view, send }: GraphProps): JSX.Element {
  const { game, line, graph } = view;
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [corner, setCorner] = useState({ left: 0, top: 0 });
  const [drawn, setDrawn] = useState<{ uri: string; game: number; window: GraphWindow; nodes: GraphNode[] }>();
  useMessages((message) => message.type === 'graph' && setDrawn(message));

  function onScroll(): void {
    const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {};
    const [left, top] = [scrollLeft, scrollTop].map(
      (pixels) => Math.max(0, Math.floor(pixels / STEP / BLOCK) - 1) * BLOCK,
    );
    if (left !== corner.left || top !== corner.top) setCorner({ left, top });
  }

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // The current node stays a little inside the edges.
    const keepInView = (scrolled: number, size: number, index: number): number => {
      const [centre, margin] = [(index + 0.5) * STEP, Math.min(size / 2, 2.5 * STEP)];
      return Math.max(centre + margin - size, Math.min(scrolled, centre - margin));
    };
    element.scrollTo(
      keepInView(element.scrollLeft, width, line.depth),
      keepInView(element.scrollTop, height, graph.lane),
    );
  }, [game, line.depth, graph.lane, width, height]);

  useEffect(() => {
    const reach = (pixels: number): number => Math.ceil(pixels / STEP) + 3 * BLOCK;
    const window = { ...corner, right: corner.left + reach(width), bottom: corner.top + reach(height) };
    host.postMessage({ type: 'graph', query: { game, lastNode: line.lastNode, window } });
  }, [version, game, line.lastNode, corner, width, height]);

  function goToNode({ target }: MouseEvent): void {
    const node = (target as Element).closest<SVGElement>('[data-node]')?.dataset.node;
    focusBoard();
    if (node !== undefined) send({ type: 'goTo', game, node: Number(node) });
  }

  const content = useMemo(() => drawn && drawNodes(drawn.nodes, drawn.window), [drawn]);
  const placed = (column: number, lane: number): Record<string, string> => ({
    left: `${column * STEP}px`,
    top: `${lane * STEP}px`,
  });
  return (
    <div
      class="graph"
      ref={scroller}
      role="img"
      aria-label="Game tree. The arrow keys move through it."
      tabIndex={-1}
      style={{ '--lanes': graph.lanes }}
      onScroll={onScroll}
      onClick={goToNode}
      onContextMenu={goToNode}
    >
      <div class="extent" style={{ width: `${graph.columns * STEP}px`, height: `${graph.lanes * STEP}px` }}>
        <div class="current" style={placed(line.depth, graph.lane)} />
        {drawn?.uri === uri && drawn.game === game && (
          <svg
            style={placed(drawn.window.left, drawn.window.top)}
            width={(drawn.window.right - drawn.window.left + 1) * STEP}
            height={(drawn.window.bottom - drawn.window.top + 1) * STEP}
          >
            {content}
          </svg>
        )}
      </div>
    </div>
  );
}
