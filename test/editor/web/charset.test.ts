import { append, checkBytes, encode, openAs, problem } from '../support/charset';

describe('charsets in the web build', () => {
  it('keeps Shift_JIS, and turns to UTF-8 for a character that it lacks', async () => {
    const game = (label: string, rest = '') => `(;CA[${label}]PB[表ソ]${rest})`;
    const { document } = await openAs('web.sgf', encode(game('Shift_JIS'), 'shiftjis'), game('Shift_JIS'));
    await append(document, 'C[黒番]');
    await document.save();
    await checkBytes(document.uri, encode(game('Shift_JIS', 'C[黒番]'), 'shiftjis'));
    await append(document, 'N[흑]');
    await problem(document.uri, 'unencodable-character');
    await document.save();
    await checkBytes(document.uri, Buffer.from(game('UTF-8', 'C[黒番]N[흑]')));
  });
});
