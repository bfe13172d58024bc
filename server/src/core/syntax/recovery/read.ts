import { findGameStart, outsideFaults } from '../boundaries';
import type { TreeBuilder } from '../builder';
import type { TraitsOf } from '../identifier';
import { Parser, type Shortcut } from '../parser';
import { ReferenceDiagrams } from './cyberoro';
import { SpelledLineBreaks } from './fox';
import { Parentheses } from './parentheses';
import { Properties } from './properties';
import { type Assumption, Reading } from './reading';
import { Texts } from './texts';

/**
 * Reads one game. The parser goes as far as it can; then the first part of recovery that knows the text there takes a
 * step, and the parser goes on. Each step returns the offset after it, or nothing if the text is not its concern.
 */
export function readOnce(
  builder: TreeBuilder,
  traitsOf: TraitsOf,
  assumption?: Assumption,
  shortcut?: Shortcut,
): Reading {
  const { text } = builder;
  const reading = new Reading(builder, traitsOf, assumption);
  let at = findGameStart(text, builder.start);
  if (at === text.length) {
    reading.report('no-game', 0, `${text.slice(0, 80)}\n`.search(/[\r\n]/), []);
    builder.end = builder.reach = at;
    return reading;
  }
  builder.faults = outsideFaults(text, builder.start, at);

  const parser = new Parser(builder, traitsOf, shortcut);
  const lineBreaks = new SpelledLineBreaks(reading);
  const diagrams = new ReferenceDiagrams(reading);
  const texts = new Texts(reading);
  const parentheses = new Parentheses(reading);
  const properties = new Properties(reading, texts, parentheses);
  let assumedAt = assumption?.at ?? -1;
  while (!reading.isFinished) {
    at = parser.read(at, at <= assumedAt ? assumedAt : text.length, parentheses.floor);
    if (at === text.length) parentheses.closeAll(at);
    else if (at === assumedAt) {
      assumedAt = -1;
      at = parentheses.assume(at);
    } else
      at = lineBreaks.skip(at) ?? diagrams.skip(at) ?? texts.runOn(at) ?? parentheses.read(at) ?? properties.read(at);
  }

  if (builder.spellsLineBreaks) at = lineBreaks.finish(at);
  diagrams.finish();
  builder.end = findGameStart(text, at);
  builder.faults.push(...outsideFaults(text, at, builder.end));
  builder.reach = Math.max(builder.reach, builder.end);
  return reading;
}
