import { checkText } from '../checks/check';
import type { Diagnostic } from '../checks/diagnostic';
import { quote } from '../properties/text';
import { compose, gameNumbered, select } from './compose';
import { isProblem } from './crop';
import { STYLES } from './options';
import { renderSvg } from './svg';
import { RANGE_FORM, readRange, type View, ViewError, WIDTH_LIMITS } from './view';

/** A limit, because a preview draws every fence again at each keystroke. */
const MAX_LENGTH = 500_000;
const MAX_ERRORS = 3;
const EXCERPT_REACH = 30;

export interface FenceDiagnostic {
  message: string;
  /** The faulty text, between what stands before and after it on its line. */
  excerpt?: [string, string, string];
}

/** A fence with broken syntax gets both its errors and a picture of its best reading. */
export interface Fence {
  svg?: string;
  diagnostics: FenceDiagnostic[];
}

type FenceOptions = View & { game?: number };
type Reader<Value> = [form: string, read: (text: string) => Value | undefined];

const whole = (least: number, most?: number): Reader<number> => [
  `a whole number from ${least} ${most ? `to ${most}` : 'up'}`,
  (text) =>
    /^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= (most ?? Infinity) ? Number(text) : undefined,
];

const READERS: { [Name in keyof FenceOptions]-?: Reader<FenceOptions[Name]> } = {
  move: whole(0),
  range: [RANGE_FORM, readRange],
  figure: whole(1),
  game: whole(1),
  crop: ['auto, none or two corners', (text) => text || undefined],
  style: [`one of ${STYLES.join(', ')}`, (text) => STYLES.find((style) => style === text)],
  coordinates: ['on or off', (text) => (/^(?:on|true|off|false)$/.test(text) ? /^(?:on|true)$/.test(text) : undefined)],
  width: whole(WIDTH_LIMITS.least, WIDTH_LIMITS.most),
};

/** Reads `move=3 crop=auto`, also with the braces, commas and quotes that other Markdown tools put around options. */
function readOptions(text: string): FenceOptions {
  const options: Record<string, unknown> = {};
  const words = text.replace(/[{},"'\s]+/g, ' ').replace(/ ?= ?/g, '=');
  for (const word of words.match(/\S+/g) ?? []) {
    const [name, ...rest] = word.split('=');
    if (!Object.hasOwn(READERS, name))
      throw new ViewError(`There is no option ${quote(name)}. Expected one of ${Object.keys(READERS).join(', ')}.`);
    const [form, read] = READERS[name as keyof FenceOptions];
    options[name] = read(rest.join('='));
    if (options[name] === undefined) throw new ViewError(`The option ${quote(word)} is not valid. Expected ${form}.`);
  }
  return options;
}

function describe(text: string, firstLine: number, { start, end, message }: Diagnostic): FenceDiagnostic {
  const lines = text.slice(0, start).split('\n');
  const [rest] = text.slice(start, start + 2 * EXCERPT_REACH).split('\n');
  return {
    message: `Line ${firstLine + lines.length - 1}: ${message}`,
    excerpt: [lines[lines.length - 1].slice(-EXCERPT_REACH), rest.slice(0, end - start), rest.slice(end - start)],
  };
}

/** `options` is what follows `sgf` on the opening line, and `firstLine` is where the text starts in its page. */
export function drawFence(text: string, options: string, firstLine: number): Fence {
  if (text.length > MAX_LENGTH) {
    const limit = MAX_LENGTH.toLocaleString('en');
    return {
      diagnostics: [{ message: `A diagram's record may have ${limit} characters. Keep only the moves to show.` }],
    };
  }
  const diagnostics = checkText(text, {}, MAX_ERRORS)
    .diagnostics.filter(({ severity }) => severity === 'error')
    .map((diagnostic) => describe(text, firstLine, diagnostic));
  try {
    const view = readOptions(options);
    const record = gameNumbered(text, view.game);
    // If the text has an error, that explains the missing board better, and has a position.
    if (!record.gameType && diagnostics.length > 0) return { diagnostics };
    const selection = select(record, view);
    const diagram = compose(selection, { crop: isProblem(record) ? 'auto' : undefined, ...view });
    return { svg: renderSvg(diagram.scene, diagram.options), diagnostics };
  } catch (error) {
    if (!(error instanceof ViewError)) throw error;
    return { diagnostics: [{ message: error.message }, ...diagnostics] };
  }
}
