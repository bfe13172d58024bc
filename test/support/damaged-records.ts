import fc from 'fast-check';
import iconv from 'iconv-lite';
import { gameTexts } from './games';

/** CA, the name in iconv-lite, and words. In the legacy charsets that have such, their second bytes are `\` and `]`. */
const CHARSETS = [
  ['UTF-8', 'utf8', '定石', '😀'],
  ['ISO-8859-1', 'cp28591', 'é', 'ß'],
  ['Shift_JIS', 'shiftjis', '表', 'ゾ'],
  ['Big5', 'big5', '功', '也'],
  ['GBK', 'gbk', '乗', '乚'],
  ['EUC-KR', 'euckr', '바둑', '흑'],
];

export interface DamagedRecord {
  codec: string;
  /** The game before the damage, which is all between `start` and `end` of this text. */
  sound: string;
  start: number;
  end: number;
  bytes: Buffer;
}

const damages = fc.record({
  kind: fc.constantFrom('insert', 'delete', 'replace', 'delete', 'lose a byte', 'mislabel'),
  place: fc.noBias(fc.nat()),
  char: fc.constantFrom(...'()[];:\\ \nBWab1?'),
});

/** One game with something for the safe fixes to do. It has lost, gained or changed one character, or has a wrong CA. */
export const damagedRecords = fc
  .tuple(gameTexts, fc.constantFrom(...CHARSETS), damages)
  .map(([game, [label, codec, word, otherWord], { kind, place, char }]): DamagedRecord => {
    const named = kind === 'mislabel' ? CHARSETS[place % CHARSETS.length][0] : label;
    const sound = game
      .replace('[UTF-8]', `[${named}]EV[]GN[${word}]GN[${word}]C[one]C[${otherWord}]`)
      .replace(/定石|é/g, word)
      .replace(/😀/g, otherWord);
    const encode = (text) => iconv.encode(text, codec);
    const chars = [...sound];
    const at = place % chars.length;
    const start = chars.slice(0, at).join('').length;
    const end = start + (kind === 'insert' || kind === 'mislabel' ? 0 : chars[at].length);
    const lost = encode(sound.slice(start, end));
    const middle = kind === 'lose a byte' ? lost.subarray(0, -1) : encode(/insert|replace/.test(kind) ? char : '');
    const bytes = Buffer.concat([encode(sound.slice(0, start)), middle, encode(sound.slice(end))]);
    return { codec, sound, start, end, bytes };
  });
