import { page } from '../support';
import { append, checkBytes, encode, openAs } from '../support/charset';

describe('charsets in the web build', () => {
  it('keeps Shift_JIS, and offers UTF-8 for a character that it lacks', async () => {
    const game = (label: string, rest = '') => `(;CA[${label}]PB[表ソ]${rest})`;
    const { file, document } = await openAs('web.sgf', encode(game('Shift_JIS'), 'shiftjis'), game('Shift_JIS'));
    await append(document, 'C[黒番]');
    await document.save();
    await checkBytes(file, encode(game('Shift_JIS', 'C[黒番]'), 'shiftjis'));
    await append(document, 'N[흑]');
    await document.save();
    await page.getByRole('button', { name: 'Convert to UTF-8' }).click();
    await checkBytes(file, Buffer.from(game('UTF-8', 'C[黒番]N[흑]')));
    await page.locator('.notification-toast', { hasText: 'was converted to UTF-8' }).waitFor();
  });
});
